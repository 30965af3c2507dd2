// Pages of someone else's site, which take embed.js from another origin, as from a CDN.
import assert from 'node:assert/strict';
import { createServer } from 'node:http';
import { after, before } from 'node:test';
import { Playground } from './playground.mjs';
import { openSite } from './site.mjs';

/** The least that a page with a policy must allow. */
const policyFor = (origin) =>
  `default-src 'self'; script-src 'self' ${origin} 'wasm-unsafe-eval'; style-src 'self' ${origin}; connect-src 'self' ${origin}; worker-src blob: ${origin}; frame-src ${origin}`;

const TYPES = { css: 'text/css', js: 'text/javascript', json: 'application/json' };

export const escapeHtml = (text) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');

export const embedOf = (code, attributes = '') =>
  `<loop-scope ${attributes}><pre><code>${escapeHtml(code)}</code></pre></loop-scope>`;

/** Drives one embed by the names that the playground has. */
export const driverOf = (locator) => new Playground(Object.assign(locator, { frameLocator: () => undefined }));

/** Counts the workers that a page starts, adds up its layout shifts and keeps the events of its embeds. */
function watch() {
  Object.assign(window, { shift: 0, events: [] });
  new PerformanceObserver((list) => {
    for (const entry of list.getEntries()) window.shift += entry.value;
  }).observe({ type: 'layout-shift', buffered: true });
  for (const type of ['ready', 'step', 'edit', 'error']) {
    document.addEventListener(`loopscope-${type}`, ({ detail }) => window.events.push({ type, ...detail }));
  }
}

/**
 * Returns `visit(t, body, { head, css, files, allow, ...contextOptions })`. `head` replaces the script tag, and `$SITE/`
 * stands for the address of the site. A visit fails on any error in the console that `allow` does not match.
 */
export function useOtherSite() {
  let site;
  let served = {};
  const server = createServer((request, response) => {
    const body = served[request.url];
    const type = TYPES[request.url.split('.').pop()] ?? 'text/html';
    const headers = { 'Content-Type': type, 'Content-Security-Policy': policyFor(new URL(site.url).origin) };
    response.writeHead(body === undefined ? 404 : 200, headers).end(body?.replaceAll('$SITE/', site.url));
  });
  before(async () => {
    site = await openSite();
    await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  });
  after(async () => {
    await site?.close();
    server.close();
  });

  return async (t, body, { head, css = '', files, allow, ...contextOptions } = {}) => {
    head ??= '<script type="module" src="$SITE/embed.js" blocking="render"></script>';
    served = {
      '/': `<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
        <title>Docs</title><link rel="stylesheet" href="/page.css">${head}<body><main>${body}</main>`,
      '/page.css': `main { max-width: 760px; margin: auto } ${css}`,
      '/favicon.ico': '',
      ...files,
    };
    const context = await site.browser.newContext({ viewport: { width: 1000, height: 800 }, ...contextOptions });
    context.setDefaultTimeout(60_000);
    await context.addInitScript(watch);
    const page = await context.newPage();
    const [faults, fetched, workers] = [[], [], []];
    page.on('pageerror', (error) => faults.push(String(error)));
    page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
    page.on('worker', (worker) => workers.push(worker.url()));
    context.on('request', (request) => fetched.push(request.url()));
    t.after(async () => {
      await context.close();
      assert.deepEqual([...faults.filter((text) => !allow?.test(text)), ...site.missing.splice(0)], []);
    });
    await page.goto(`http://localhost:${server.address().port}/`);
    const embeds = page.locator('loop-scope');
    return { page, site: site.url, fetched, workers, embeds, embed: embeds.first(), ui: driverOf(embeds.first()) };
  };
}
