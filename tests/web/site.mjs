// Serves the built site from a sub-path under a strict content security policy, and starts a browser to visit it.
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import path from 'node:path';
import { launchChromium } from '../../scripts/steps/chromium.mjs';
import { root } from '../../scripts/steps/command.mjs';

const SUB_PATH = '/some/where/';
const POLICY = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'";
const TYPES = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.wasm': 'application/wasm',
};

async function readSiteFile(pathname) {
  if (!pathname.startsWith(SUB_PATH)) return undefined;
  return readFile(path.join(root, 'dist/site', pathname.slice(SUB_PATH.length))).catch(() => undefined);
}

export async function openSite(launch = launchChromium) {
  const missing = [];
  const server = createServer(async (request, response) => {
    const pathname = new URL(request.url, 'http://localhost').pathname.replace(/\/$/, '/index.html');
    const body = await readSiteFile(pathname);
    if (!body) missing.push(pathname);
    const type = TYPES[path.extname(pathname)] ?? 'text/plain';
    const headers = { 'Content-Type': type, 'Content-Security-Policy': POLICY, 'Access-Control-Allow-Origin': '*' };
    response.writeHead(body ? 200 : 404, headers).end(body);
  });
  const browser = await launch();
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  return {
    browser,
    url: `http://localhost:${server.address().port}${SUB_PATH}`,
    /** The paths that were asked for and are not part of the site. */
    missing,
    async close() {
      await browser.close();
      server.close();
    },
  };
}
