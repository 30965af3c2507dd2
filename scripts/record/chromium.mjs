// Runs programs in real Chromium, served from a loopback server. No other host is reachable from the page.
import { once } from 'node:events';
import http from 'node:http';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { launchChromium } from '../steps/chromium.mjs';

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

/** The files of a program's site. A source that starts with a tag is a whole page. */
function siteOf({ source, module, html = '', files }) {
  const script = `<script ${module ? 'type="module" ' : ''}src="main.js"></script>`;
  const page = /^\s*</.test(source) ? source : `<!doctype html><html><head></head><body>${html}${script}`;
  return { ...files, 'index.html': page, 'main.js': source };
}

async function answer(site, request, response) {
  const name = decodeURIComponent(new URL(request.url, 'http://localhost').pathname.slice(1)) || 'index.html';
  const file = Object.hasOwn(site, name) ? site[name] : { body: '', status: 404 };
  const { body, status = 200, delay } = typeof file === 'string' ? { body: file } : file;
  if (delay) await sleep(delay);
  const type = CONTENT_TYPES[path.extname(name)] ?? 'text/plain';
  const headers = { 'content-type': `${type}; charset=utf-8`, 'content-length': Buffer.byteLength(body) };
  response.writeHead(status, headers).end(body);
}

/** Runs in the page. */
function focusAtEnd(element) {
  element.focus();
  if (typeof element.selectionStart === 'number') element.selectionStart = element.value.length;
}

/** Gives an input as a user would: with the mouse and the keyboard, and whether or not the target is enabled. */
async function perform(page, { type, target, text, key }) {
  if (type === 'click') return page.click(target, { force: true });
  if (target) await page.locator(target).first().evaluate(focusAtEnd);
  for (const each of type === 'type' ? text : [key]) {
    await page.keyboard.press(each, { delay: KEY_SPACING / 2 });
    await sleep(KEY_SPACING / 2);
  }
}

async function record(page, url, { inputs = [] }, { quiet = 600, lastLine } = {}) {
  const lines = [];
  const uncaught = [];
  const isAnswer = ({ type }) => type === 'prompt' || type === 'confirm';
  const answers = inputs.filter(isAnswer);
  page.on('console', (message) => PRINTED.has(message.type()) && lines.push(message.text()));
  page.on('pageerror', ({ name, message }) => uncaught.push(name ? `${name}: ${message}` : message));
  page.on('dialog', (dialog) => {
    if (dialog.type() === 'alert') lines.push(dialog.message());
    const index = answers.findIndex(({ type }) => type === dialog.type());
    const [given] = index < 0 ? [] : answers.splice(index, 1);
    const agrees = given && !(given.type === 'confirm' && given.text === 'false');
    return agrees ? dialog.accept(given.text) : dialog.dismiss();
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

/** Calls `action` with a browser that shows one program at a time, and closes it afterwards. */
export async function withChromium(action) {
  const browser = await launchChromium();
  let site = {};
  const server = http.createServer((request, response) => void answer(site, request, response));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://localhost:${server.address().port}/`;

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
      /** What a program prints and leaves uncaught. It has finished once `lastLine` and then `quiet` ms have passed. */
      run: (program, ending) => inPage(program, (page) => record(page, url, program, ending)),
      /** The result of a function that runs in an empty page. */
      evaluate: (inspect, argument) =>
        inPage({ source: '' }, (page) => page.goto(url).then(() => page.evaluate(inspect, argument))),
    });
  } finally {
    await browser.close();
    server.close();
  }
}
