// `npm run picture`: builds the site and takes docs/playground.png, in the middle of a run and with Why open.
import path from 'node:path';
import { buildSite } from './steps/build.mjs';
import { attempt, root } from './steps/command.mjs';
import { install } from './steps/install.mjs';

const SOURCE = `const reply = new Promise((resolve) => setTimeout(resolve, 100));

async function load() {
  console.log('loading');
  await reply;
  console.log('loaded');
}

setTimeout(function onTimer() {
  console.log('timer');
}, 0);

load();
Promise.resolve().then(() => console.log('promise'));
queueMicrotask(() => console.log('microtask'));
console.log('end');`;

const isBuilt = attempt(() => {
  install();
  buildSite();
});

if (isBuilt) {
  // These need the packages that were just installed.
  const [{ preview }, { launchChromium }] = await Promise.all([import('vite'), import('./steps/chromium.mjs')]);
  const server = await preview({ root });
  const browser = await launchChromium();
  const page = await browser.newPage({ viewport: { width: 1280, height: 860 }, deviceScaleFactor: 1.5 });
  await page.goto(`${server.resolvedUrls?.local[0]}#code=${encodeURIComponent(SOURCE)}`);
  await page.getByRole('textbox', { name: 'Code' }).waitFor();
  for (const line of ['loading', 'end', 'promise']) {
    await page.keyboard.press('l');
    await page.getByRole('button', { name: line, exact: true }).waitFor();
  }
  await page.getByRole('button', { name: 'promise', exact: true }).click();
  await page.getByRole('region', { name: 'Why' }).getByRole('listitem').first().waitFor();
  await page.screenshot({ path: path.join(root, 'docs/playground.png'), animations: 'disabled' });
  await browser.close();
  await server.close();
}
