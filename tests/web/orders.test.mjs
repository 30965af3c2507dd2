import assert from 'node:assert/strict';
import { test } from 'node:test';
import { CRAWL, eventually, usePlayground } from './playground.mjs';

const visit = usePlayground();

const RACE = "setTimeout(() => console.log('timeout'));\nsetImmediate(() => console.log('immediate'));";
const TICKS = `console.log('start');
Promise.resolve().then(() => console.log('promise'));
globalThis.process?.nextTick(() => console.log('tick'));`;

const expectNotice = (ui, pattern) => ui.region('Console').getByText(pattern).first().waitFor();

test('a race is announced, and each order can be played and followed to where it parts', async (t) => {
  const ui = await visit(t, { code: RACE, host: 'node' });
  await expectNotice(ui, /output can vary.*order 1 of 2/);
  await ui.press('See orders');
  const orders = ui.region('Orders').locator('.order');
  await orders.nth(1).waitFor();
  assert.deepEqual(await orders.locator('.entry').allTextContents(), ['immediate', 'timeout', 'timeout', 'immediate']);
  assert.deepEqual(await ui.violations(), []);

  await orders
    .nth(1)
    .getByRole('button', { name: /where it parts/ })
    .click();
  await expectNotice(ui, /The orders part.*setTimeout.* comes before .*setImmediate/);
  const mark = `The orders part at step ${(await ui.step()) + 1}`;
  await eventually(async () => assert.equal(await ui.slider.getAttribute('title'), mark));
  await ui.expectOutput(['timeout', 'immediate']);
  await expectNotice(ui, /order 2 of 2/);

  await ui.setSpeed(CRAWL);
  await ui.press('Play order 1');
  await ui.button('Pause').waitFor();
  await ui.expectOutput(['immediate', 'timeout']);
  await ui.code.fill('1');
  await eventually(async () => assert.equal(await ui.slider.getAttribute('title'), null));
});

test('an order is called certain only with no race and no randomness, and a roll changes the numbers', async (t) => {
  const ui = await visit(t, { code: "console.log('a');" });
  await ui.expectOutput(['a']);
  await expectNotice(ui, /order is certain/);

  await ui.code.fill('console.log(Math.random());');
  await expectNotice(ui, /output can vary.*random/);
  assert.equal(await ui.page.getByText(/order is certain/).count(), 0);
  const [first] = await ui.entries('Console');
  await ui.press('Roll again');
  await eventually(async () => {
    const [second] = await ui.entries('Console');
    assert.ok(Number(second) > 0 && second !== first);
  });

  await ui.code.fill("Promise.all([...'abcdefghij'].map((name) => fetch(name))).then(() => console.log('all'));");
  await expectNotice(ui, /could not try every timing/);
});

test('the compare view marks the first line that differs, on a dark phone', async (t) => {
  const ui = await visit(t, { code: TICKS, viewport: { width: 375, height: 667 }, colorScheme: 'dark' });
  await ui.press('Compare');
  const table = ui.region('Compare').getByRole('table');
  await table.waitFor();
  const row = (line) => table.locator('tbody tr').nth(line).locator('.entry').allTextContents();
  assert.deepEqual([await row(0), await row(1)], [Array(3).fill('start'), ['promise', 'tick', 'promise']]);
  assert.deepEqual(await table.locator('.differs .entry').allTextContents(), await row(1));
  await ui.region('Compare').getByText('They first differ at line 2').waitFor();
  assert.deepEqual(await ui.violations(), []);

  await ui.press('Step through: Node, CommonJS');
  await ui.expectOutput(['start', 'tick', 'promise']);
});
