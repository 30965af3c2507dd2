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
  const { Playground } = await import('../tests/web/playground.mjs');
  const { openSite } = await import('../tests/web/site.mjs');
  const site = await openSite();
  const page = await site.browser.newPage({ viewport: { width: 1280, height: 800 }, deviceScaleFactor: 1.5 });
  await page.goto(site.url);
  const playground = new Playground(page, site.url);
  await playground.code.waitFor();
  await playground.settled();
  await playground.stepUntilPrinted('end');
  await page.mouse.move(0, 0);
  await page.screenshot({ path: path.join(root, 'docs/playground.png'), animations: 'disabled' });
  await site.close();
}
