// Runs programs in real Chromium, served from a loopback server. No other host is reachable from the page.
import { once } from 'node:events';
import http from 'node:http';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { launchChromium } from '../steps/chromium.mjs';

/**
 * @typedef {import('playwright-core').Page} Page
 * @typedef {import('loopscope').Input} Input
 * @typedef {Record<string, import('loopscope').FileEntry>} Site
 * @typedef {{ source: string, module?: boolean, html?: string, files?: Site, inputs?: Input[] }} Program
 * @typedef {{ quiet?: number, lastLine?: string }} Ending A program is over once it has printed its last line, if that
 *   is known, and then nothing for `quiet` ms.
 */

/** @type {Record<string, string>} */
const CONTENT_TYPES = {
  '.css': 'text/css',
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.json': 'application/json',
  '.mjs': 'text/javascript',
  '.svg': 'image/svg+xml',
};
const PRINTED = new Set(['log', 'info', 'debug']);
const INPUT_SPACING = 400;
const KEY_SPACING = 100;
const PATIENCE = 10_000;

/**
 * A source that starts with a tag is a whole page.
 * @param {Program} program
 * @returns {Site}
 */
function siteOf({ source, module, html = '', files }) {
  const script = `<script ${module ? 'type="module" ' : ''}src="main.js"></script>`;
  const page = /^\s*</.test(source) ? source : `<!doctype html><html><head></head><body>${html}${script}`;
  return { ...files, 'index.html': page, 'main.js': source };
}

/**
 * @param {Site} site
 * @param {http.IncomingMessage} request
 * @param {http.ServerResponse} response
 */
async function answer(site, request, response) {
  const name = decodeURIComponent(new URL(request.url ?? '', 'http://localhost').pathname.slice(1)) || 'index.html';
  const file = site[name] ?? { body: '', status: 404 };
  const { body, status = 200, delay } = typeof file === 'string' ? { body: file, delay: 0 } : file;
  if (delay) await sleep(delay);
  const type = CONTENT_TYPES[path.extname(name)] ?? 'text/plain';
  const headers = { 'content-type': `${type}; charset=utf-8`, 'content-length': Buffer.byteLength(body) };
  response.writeHead(status, headers).end(body);
}

/**
 * Runs in the page.
 * @param {HTMLInputElement} element
 */
function focusAtEnd(element) {
  element.focus();
  if (typeof element.selectionStart === 'number') element.selectionStart = element.value.length;
}

/**
 * Gives an input as a user would: with the mouse and the keyboard, and whether or not the target is enabled.
 * @param {Page} page
 * @param {Input} input
 */
async function perform(page, { type, target = 'body', text = '', key = '' }) {
  if (type === 'click') {
    await page.click(target, { force: true });
    return;
  }
  await page.locator(target).first().evaluate(focusAtEnd);
  for (const each of type === 'type' ? text : [key]) {
    await page.keyboard.press(each, { delay: KEY_SPACING / 2 });
    await sleep(KEY_SPACING / 2);
  }
}

/**
 * @param {Page} page
 * @param {string} url
 * @param {Program} program
 * @param {Ending} [ending]
 */
async function record(page, url, { inputs = [] }, { quiet = 600, lastLine } = {}) {
  /** @type {string[]} */
  const lines = [];
  /** @type {string[]} */
  const uncaught = [];
  /** @param {Input} input */
  const isAnswer = ({ type }) => type === 'prompt' || type === 'confirm';
  const answers = inputs.filter(isAnswer);
  page.on('console', (message) => PRINTED.has(message.type()) && lines.push(message.text()));
  page.on('pageerror', ({ name, message }) => uncaught.push(name ? `${name}: ${message}` : message));
  page.on('dialog', (dialog) => {
    if (dialog.type() === 'alert') lines.push(dialog.message());
    const index = answers.findIndex(({ type }) => type === dialog.type());
    const [given] = index < 0 ? [] : answers.splice(index, 1);
    const agrees = given && !(given.type === 'confirm' && given.text === 'false');
    void (agrees ? dialog.accept(given.text) : dialog.dismiss());
  });
  await page.goto(url);
  for (const input of inputs.filter((input) => !isAnswer(input))) {
    await sleep(INPUT_SPACING);
    await perform(page, input);
  }
  for (let waited = 0; lastLine && !lines.includes(lastLine) && waited < PATIENCE; waited += quiet) await sleep(quiet);
  for (let seen = -1; seen < lines.length + uncaught.length; await sleep(quiet)) seen = lines.length + uncaught.length;
  return { lines, uncaught };
}

/**
 * @typedef {object} Chromium It shows one program at a time.
 * @property {(program: Program, ending?: Ending) => ReturnType<typeof record>} run What it prints and leaves uncaught.
 * @property {<A, R>(inspect: (argument: A) => R, argument: A) => Promise<Awaited<R>>} evaluate Runs it in an empty page.
 */

/**
 * @template T
 * @param {(chromium: Chromium) => Promise<T>} action
 */
export async function withChromium(action) {
  const browser = await launchChromium();
  /** @type {Site} */
  let site = {};
  const server = http.createServer((request, response) => void answer(site, request, response));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = /** @type {import('node:net').AddressInfo} */ (server.address());
  const url = `http://localhost:${port}/`;

  /**
   * @template R
   * @param {Program} program
   * @param {(page: Page) => Promise<R>} use
   */
  async function inPage(program, use) {
    site = siteOf(program);
    const page = await browser.newPage();
    try {
      return await use(page);
    } finally {
      await page.close();
    }
  }

  try {
    return await action({
      run: (program, ending) => inPage(program, (page) => record(page, url, program, ending)),
      evaluate: (inspect, argument) =>
        inPage({ source: '' }, (page) =>
          page.goto(url).then(() => page.evaluate(/** @type {never} */ (inspect), argument)),
        ),
    });
  } finally {
    await browser.close();
    server.close();
  }
}
