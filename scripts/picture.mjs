// `npm run picture`: builds the site and takes docs/playground.png, in the middle of the first example.
import path from 'node:path';
import { buildSite } from './steps/build.mjs';
import { attempt, root } from './steps/command.mjs';
import { install } from './steps/install.mjs';

const isBuilt = attempt(() => {
  install();
  buildSite();
});

if (isBuilt) {
  // These need the packages that were just installed.
  const [{ preview }, { launchChromium }] = await Promise.all([import('vite'), import('./steps/chromium.mjs')]);
  const server = await preview({ root });
  const browser = await launchChromium();
  const page = await browser.newPage({ viewport: { width: 1280, height: 840 }, deviceScaleFactor: 1.5 });
  await page.goto(server.resolvedUrls?.local[0] ?? '');
  await page.getByRole('textbox', { name: 'Code' }).waitFor();
  const lastLine = page.getByRole('region', { name: 'Console' }).getByText('end', { exact: true });
  for (let step = 1; !(await lastLine.isVisible()); step++) {
    await page.keyboard.press('ArrowRight');
    await page.locator(`[aria-valuetext^="${step + 1} of"]`).waitFor();
  }
  await page.screenshot({ path: path.join(root, 'docs/playground.png'), animations: 'disabled' });
  await browser.close();
  await server.close();
}
