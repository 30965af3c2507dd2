// Weighs the built playground, and times it and an embed in Chromium.
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { brotliCompressSync } from 'node:zlib';
import { launchChromium } from '../steps/chromium.mjs';
import { root } from '../steps/command.mjs';

/** @typedef {import('playwright-core').Browser} Browser */
/** @typedef {import('playwright-core').Page} Page */
/** @typedef {import('../../web/player/player.ts').Player} Player */

/** In bytes of brotli: all that the playground loads besides the engine's Wasm. */
export const PAGE_BUDGET = 70_000;

const VIEWS = ['why', 'promises', 'variables', 'timeline'];
const ROUNDS = 2;
const STEPS = 10;

/** @param {number} size One is a usual snippet, of 24 lines. */
const snippetOf = (size) =>
  Array.from(
    { length: 4 * size },
    (_, index) => `async function load${index}(id) {
  const user = await new Promise((resolve) => setTimeout(resolve, ${10 * index}, { id }));
  console.log('loaded', user);
}
[1, 2].map(load${index});
Promise.resolve().then(() => console.log('then', ${index}));
`,
  ).join('');

/**
 * Each file that a first visit asks for until its run is shown, with the notice on races, and its size in brotli.
 * @param {Browser} browser
 * @param {string} url Where dist/site is served.
 */
export async function weighPlayground(browser, url) {
  const context = await browser.newContext();
  /** @type {Set<string>} */
  const names = new Set();
  context.on('request', (request) => names.add(request.url().slice(url.length) || 'index.html'));
  const page = await context.newPage();
  await page.goto(url);
  await page.getByRole('button', { name: 'Go to end' }).click();
  await page.getByText('This order is certain').waitFor();
  await context.close();
  /** @param {boolean} isWasm */
  const sum = (isWasm) =>
    [...names]
      .filter((name) => name.endsWith('.wasm') === isWasm)
      .reduce((total, name) => total + brotliCompressSync(readFileSync(path.join(root, 'dist/site', name))).length, 0);
  // Compressing the engine takes seconds, so it is done only if it is asked for.
  return { names: [...names], page: sum(false), engine: () => sum(true) };
}

/** Runs in the page, before its scripts: notes the first frames that have the code and a step. */
function watchLoading() {
  /** @type {(root: ParentNode, name: string) => Element | undefined} */
  const find = (root, name) =>
    root.querySelector(name) ??
    Array.from(root.querySelectorAll('*'), ({ shadowRoot }) => shadowRoot && find(shadowRoot, name)).find(Boolean) ??
    undefined;
  requestAnimationFrame(function look() {
    if (find(document, 'loopscope-listing')) performance.mark('code');
    if (/** @type {Player | undefined} */ (find(document, 'loopscope-player'))?.moment) performance.mark('step');
    else requestAnimationFrame(look);
  });
}

/**
 * Runs in the page: the median milliseconds from asking for the next step until it and the view are laid out.
 * @param {Player} player
 * @param {[string | undefined, number]} settings
 */
async function timeSteps(player, [view, steps]) {
  const isWaiting = () => {
    const part = player.renderRoot.querySelector(`loopscope-${view}`);
    return view !== undefined && !part?.shadowRoot?.querySelector('.view[aria-busy=false]');
  };
  player.openView(view);
  const middle = Math.floor(((await player.settled())?.run.stepCount ?? 0) / 2);
  const times = [];
  for (let step = middle; step <= middle + steps; step++) {
    const start = performance.now();
    player.seek(step);
    await player.settled();
    do await new Promise((resolve) => scheduler.postTask(() => resolve(undefined), { priority: 'background' }));
    while (isWaiting());
    player.getBoundingClientRect();
    times.push(performance.now() - start);
    await new Promise(requestAnimationFrame);
  }
  return times.sort((a, b) => a - b)[Math.floor(times.length / 2)] ?? NaN;
}

/** @param {Page} page */
async function timeKey(page) {
  const player = page.locator('loopscope-player');
  await player.evaluate((/** @type {Player} */ element) => {
    performance.clearMarks();
    addEventListener('keydown', () => performance.mark('key'), { once: true, capture: true });
    element.addEventListener('step-change', () => performance.mark('run'), { once: true });
  });
  await page.keyboard.press('Space');
  return player.evaluate(async (/** @type {Player} */ element) => {
    while (performance.getEntriesByName('run').length === 0) await new Promise(requestAnimationFrame);
    await element.settled();
    return performance.measure('', 'key', 'run').duration;
  });
}

/**
 * Milliseconds for each thing that a reader waits for, on a first visit to `address`.
 * @param {Browser} browser
 * @param {string} address
 */
async function timeVisit(browser, address) {
  const context = await browser.newContext({ viewport: { width: 1280, height: 800 } });
  await context.addInitScript(watchLoading);
  const page = await context.newPage();
  await page.goto(address);
  await page.waitForFunction(() => performance.getEntriesByName('step').length > 0);
  const markOf = (/** @type {string} */ name) =>
    page.evaluate((wanted) => performance.getEntriesByName(wanted)[0]?.startTime ?? NaN, name);
  /** @type {Record<string, number>} */
  const times = { 'load to code': await markOf('code'), 'load to first step': await markOf('step') };
  const player = page.locator('loopscope-player');
  for (const view of [...VIEWS, undefined]) {
    const settings = /** @type {[string | undefined, number]} */ ([view, STEPS]);
    times[view ? `a step, with ${view}` : 'a step'] = await player.evaluate(timeSteps, settings);
  }
  await page.getByRole('textbox', { name: 'Code' }).focus();
  await page.locator('.cm-focused').waitFor();
  times['key to new run, with its 250 ms pause'] = await timeKey(page);
  await context.close();
  return times;
}

/**
 * The best of a few visits, for the playground and an embed, with a usual snippet and one of ten times its size.
 * @param {Browser} browser
 * @param {string} url Where dist/site is served.
 */
async function timePages(browser, url) {
  /** @type {Record<string, Record<string, number>>} */
  const table = {};
  for (const [title, file] of Object.entries({ playground: 'index.html', embed: 'embed.html' })) {
    for (const size of [1, 10]) {
      for (let round = 0; round < ROUNDS; round++) {
        const times = await timeVisit(browser, `${url}${file}#code=${encodeURIComponent(snippetOf(size))}`);
        for (const [measure, time] of Object.entries(times)) {
          const [row, column] = [(table[measure] ??= {}), `${title} x${size}`];
          row[column] = Math.min(row[column] ?? Infinity, Math.round(time));
        }
      }
    }
  }
  return table;
}

/**
 * Serves dist/site, and opens a browser, for as long as `action` takes.
 * @template Result
 * @param {(browser: Browser, url: string) => Promise<Result>} action
 */
export async function withSite(action) {
  const { preview } = await import('vite');
  const server = await preview({ root, logLevel: 'warn' });
  const browser = await launchChromium();
  try {
    return await action(browser, server.resolvedUrls?.local[0] ?? '');
  } finally {
    await browser.close();
    await server.close();
  }
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  console.log('In milliseconds:');
  console.table(await withSite(timePages));
}
