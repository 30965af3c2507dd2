import assert from 'node:assert/strict';
import { test } from 'node:test';
import { eventually, usePlayground } from './playground.mjs';

const visit = usePlayground();

const WIDE = { width: 1280, height: 800 };
const NARROW = { width: 375, height: 667 };
const SHORT = { width: 720, height: 480 };

for (const [viewport, colorScheme] of [
  [WIDE, 'light'],
  [NARROW, 'dark'],
]) {
  test(`axe finds no violation at ${viewport.width}x${viewport.height}, ${colorScheme}`, async (t) => {
    const code = "console.warn('w'); console.error('e'); fetch('https://example.test/'); process.exit();";
    const ui = await visit(t, { code, viewport, colorScheme, reducedMotion: 'reduce' });
    const views = {
      async failure() {
        await ui.press('Go to end');
      },
      async menu() {
        await ui.press('Controls and keys');
      },
      async network() {
        await ui.type('Escape');
        await ui.press('Network');
      },
      async node() {
        await ui.press('main.js');
        await ui.openExample('nextTick and promises');
        await ui.goTo(/prints/);
      },
      async paused() {
        await ui.edit();
        await ui.code.fill(
          'const steps = (function* () { yield; })();\n(async () => { await 0; })();\nsteps.next();\nmissing();',
        );
        await ui.goTo(/Line 4/);
      },
      async presenting() {
        await ui.press('Controls and keys');
        await ui.press('Present');
      },
      async input() {
        await ui.press('End the presentation');
        await ui.openExample('A real click and click()');
        await ui.press('Go to end');
        await ui.press('Input');
      },
    };
    for (const [name, show] of Object.entries(views)) {
      await show();
      await ui.settled();
      assert.deepEqual(await ui.violations(), [], name);
    }
  });
}

/** The share of an element that is on the screen and not scrolled out of its panel. */
const shareInView = (locator) =>
  locator.evaluate(
    (element) =>
      new Promise((resolve) =>
        new IntersectionObserver(([entry]) => resolve(entry.intersectionRatio)).observe(element),
      ),
  );

test('on a phone, the card of each of six queues is in view', async (t) => {
  const code = `for (const queue of [process.nextTick, queueMicrotask, setImmediate, setTimeout]) queue(() => {});
require('fs').readFile('a', () => {});
new Promise(() => {}).then(() => {});
console.log('sync');`;
  const ui = await visit(t, { code, host: 'node', viewport: NARROW, reducedMotion: 'reduce' });
  await ui.goToPrinted('sync');
  const cards = await ui.page.locator('.lane .card').all();
  assert.equal(cards.length, 6);
  for (const card of cards) assert.ok((await shareInView(card)) > 0.95);
});

for (const viewport of [NARROW, SHORT, WIDE]) {
  test(`code, stack, queues, console and controls are in view at ${viewport.width}x${viewport.height}`, async (t) => {
    const code = `setTimeout(() => {}, 5);\nqueueMicrotask(() => {});\n${'\n'.repeat(60)}for (let i = 0; i < 9; i++) console.log(i);`;
    const ui = await visit(t, { code, viewport, reducedMotion: 'reduce' });
    await ui.type(...'l'.repeat(9));
    const parts = {
      code: ui.sheet.locator('mark'),
      stack: ui.region('Call stack').getByRole('listitem').first(),
      microtask: ui.region('Microtask queue').getByRole('listitem').first(),
      timer: ui.page.locator('.lane.waiting .card').first(),
      output: ui.region('Console').getByRole('listitem').last(),
      play: ui.button('Play'),
      slider: ui.slider,
    };
    for (const [name, locator] of Object.entries(parts)) {
      await eventually(async () => assert.ok((await shareInView(locator)) > 0.95, name));
    }
    const size = await ui.page.evaluate(() => ({
      width: document.documentElement.scrollWidth,
      height: document.documentElement.scrollHeight,
    }));
    assert.deepEqual(size, viewport);
  });
}
