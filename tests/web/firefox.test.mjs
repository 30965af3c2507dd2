import assert from 'node:assert/strict';
import { test } from 'node:test';
import { launchFirefox } from '../../scripts/steps/firefox.mjs';
import { eventually } from './playground.mjs';
import { openSite } from './site.mjs';

const [END, CONTROL] = ['\uE010', '\uE009'];

/** Runs in the page: all that match, in whichever shadow root. */
function findAll(selector, root = document) {
  const inner = Array.from(root.querySelectorAll('*'), ({ shadowRoot }) =>
    shadowRoot ? findAll(selector, shadowRoot) : [],
  );
  return [...root.querySelectorAll(selector), ...inner.flat()];
}

test('in Firefox the playground runs, steps, explains and takes an edit', async (t) => {
  const site = await openSite(launchFirefox);
  t.after(() => site.close());
  const { send } = site.browser;
  const read = (selector, each) =>
    send('ExecuteScript', { script: `${findAll}; return findAll(arguments[0]).map(${each})`, args: [selector] });
  const textsOf = (selector) => read(selector, (element) => element.textContent);
  const expectTexts = (selector, texts) => eventually(async () => assert.deepEqual(await textsOf(selector), texts));
  const perform = (type, actions) => send('PerformActions', { actions: [{ type, id: type, actions }] });
  const [down, up] = ['keyDown', 'keyUp'].map((type) => (value) => ({ type, value }));
  const presses = (keys) => [...keys].flatMap((key) => [down(key), up(key)]);
  const boxOf = async (selector) =>
    (await read(selector, (element) => element.getBoundingClientRect().toJSON())).at(-1);
  const click = async (selector) => {
    const { x, y } = await boxOf(selector);
    const [move, button] = [{ type: 'pointerMove', x: Math.round(x + 80), y: Math.round(y + 10) }, 0];
    await perform('pointer', [move, { type: 'pointerDown', button }, { type: 'pointerUp', button }]);
  };
  const printed = '[aria-label=Console] li';

  await send('SetWindowRect', { width: 1280, height: 880 });
  await send('Navigate', { url: site.url });
  await eventually(async () => assert.ok(await boxOf('loopscope-listing')));
  await perform('key', presses('ll'));
  await expectTexts(printed, ['start', 'end']);
  await expectTexts('[aria-label="Microtask queue"] code', ['first']);
  assert.ok((await boxOf('[aria-label="Call stack"]')).height > 200);
  await perform('key', presses(END));
  await expectTexts(printed, ['start', 'end', 'promise 1', 'promise 2', 'timer']);
  await click(printed);
  await eventually(async () => assert.match(String(await textsOf('li')), /line 4/i));

  // Its stack is not the size of Chromium's.
  const code = 'function f() { [1].map(f); } try { f(); } catch (error) { console.log(error.name); }';
  await click('loopscope-listing');
  await eventually(async () => assert.ok(await boxOf('.cm-focused')));
  await perform('key', [down(CONTROL), ...presses('a'), up(CONTROL), ...presses(code)]);
  await expectTexts(printed, ['RangeError']);
  assert.deepEqual(site.missing, []);
});
