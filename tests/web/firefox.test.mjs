import assert from 'node:assert/strict';
import { test } from 'node:test';
import { launchFirefox } from '../../scripts/steps/firefox.mjs';
import { eventually, Playground } from './playground.mjs';
import { openSite } from './site.mjs';

test('in Firefox the playground runs, steps, explains and takes an edit', async (t) => {
  const site = await openSite(launchFirefox);
  t.after(() => site.close());
  const page = await site.browser.newPage({ viewport: { width: 1280, height: 800 } });
  page.setDefaultTimeout(60_000);
  const faults = [];
  page.on('pageerror', (error) => faults.push(String(error)));
  await page.goto(site.url);
  const ui = new Playground(page, site.url);
  await ui.code.waitFor();

  await ui.type('l', 'l');
  await ui.expectConsole(['start', 'end']);
  assert.deepEqual(await ui.labels('Microtask queue'), ['first']);
  assert.ok((await ui.region('Call stack').boundingBox()).height > 200);
  await ui.expectOutput(['start', 'end', 'promise 1', 'promise 2', 'timer']);
  await ui.press('timer');
  await eventually(async () => assert.match(await ui.region('Why').innerText(), /microtask/));

  // Its stack is not Chromium's size.
  await ui.code.fill('function f() { [1].map(f); }\ntry { f(); } catch (error) { console.log(error.name); }');
  await ui.expectConsole(['RangeError']);
  assert.deepEqual([...faults, ...site.missing], []);
});
