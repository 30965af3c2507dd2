import assert from 'node:assert/strict';
import { test } from 'node:test';
import { CRAWL, eventually, usePlayground } from './playground.mjs';

const visit = usePlayground();

const PUZZLE = `setTimeout(function later() { console.log('timer'); }, 100);
Promise.resolve().then(function soon() { console.log('promise'); });
function greet() { console.log('sync'); }
greet();`;

test('the stack, the queues and the console follow the steps, forwards and backwards', async (t) => {
  const ui = await visit(t, { code: PUZZLE });
  assert.deepEqual(await ui.entries('Console'), []);

  await ui.stepUntilPrinted('sync');
  const syncStep = await ui.step();
  const picture = () => ui.page.locator('.machine').innerText();
  const atSync = await picture();
  assert.deepEqual((await ui.labels('Call stack')).slice(-2, -1), ['greet']);
  assert.deepEqual(await ui.labels('Microtask queue'), ['soon']);
  assert.match(await ui.page.locator('.lane.waiting .card').allTextContents().then(String), /later.*100 ms/s);
  assert.match(await ui.sheet.locator('mark').innerText(), /^console\.log\('sync'\);?$/);

  await ui.stepUntilPrinted('promise');
  assert.equal((await ui.labels('Call stack')).at(-1), 'soon');
  assert.deepEqual(await ui.labels('Microtask queue'), []);

  await ui.expectOutput(['sync', 'promise', 'timer']);
  assert.deepEqual(await ui.labels('Call stack'), []);

  await ui.slider.fill(String(syncStep));
  await ui.expectConsole(['sync']);
  assert.equal(await picture(), atSync);
  await ui.press('Step back');
  await ui.expectConsole([]);
});

test('Play runs to the end and stops, and Pause holds the step', async (t) => {
  const ui = await visit(t, { code: 'console.log(1)' });
  await ui.setSpeed(8);
  await ui.press('Play');
  await ui.expectConsole(['1']);
  await ui.button('Play').waitFor();
  assert.equal(await ui.slider.inputValue(), await ui.slider.getAttribute('max'));

  await ui.openExample('A timer and a promise');
  await ui.setSpeed(CRAWL);
  await ui.press('Play');
  await ui.press('Pause');
  await ui.button('Play').waitFor();
  assert.ok((await ui.step()) > 0);
});

test('keys move through the run, except while typing', async (t) => {
  const ui = await visit(t, { code: PUZZLE });
  const after = async (key) => {
    await ui.page.keyboard.press(key);
    await ui.settled();
    return ui.step();
  };
  const last = Number(await ui.slider.getAttribute('max'));
  assert.deepEqual([await after('ArrowRight'), await after('End'), await after('ArrowLeft')], [1, last, last - 1]);
  assert.deepEqual([await after('Home'), await after('ArrowLeft')], [0, 0]);
  await ui.code.click();
  assert.equal(await after('End'), 0);
  await ui.setSpeed(CRAWL);
  await ui.page.keyboard.press('Control+Enter');
  await ui.button('Pause').waitFor();
  assert.equal(await ui.source(), PUZZLE);
});

test('typing runs the code again, and a reader at the end stays there', async (t) => {
  const ui = await visit(t, { code: 'console.log(1)' });
  await ui.expectOutput(['1']);
  await ui.code.click();
  await ui.page.keyboard.press('Control+End');
  await ui.page.keyboard.type('; console.log(1 + 1)');
  await ui.expectConsole(['1', '2']);
});

test('typing replaces a selection, and a bracket wraps it', async (t) => {
  const ui = await visit(t, { code: '// one\n// two' });
  await ui.edit();
  for (const key of ['Control+a', '1', '+', '2', 'Shift+Home', '(', 'Home']) await ui.page.keyboard.press(key);
  await ui.page.keyboard.type('console.log');
  assert.equal(await ui.source(), 'console.log(1+2)');
  await ui.expectOutput(['3']);
});

test('the host switch changes the runtime and the picture of the loop', async (t) => {
  const ui = await visit(t, { code: 'setTimeout(() => console.log(typeof process), 5)' });
  await ui.expectOutput(['undefined']);
  assert.match(String(await ui.entries('Event loop')), /render/i);
  await ui.page.getByRole('radio', { name: 'Node' }).check();
  await ui.expectConsole(['object']);
  assert.match(String(await ui.entries('Event loop')), /poll.*check/i);
  await ui.press('Go to start');
  await ui.expectConsole([]);
  await ui.goToPrinted('object');
  assert.match(await ui.region('Event loop').locator('[aria-current]').innerText(), /timers/i);
});

test('the module switch shows what was decided, and overrides it', async (t) => {
  const code = "process.nextTick(() => console.log('tick')); Promise.resolve().then(() => console.log('promise'));";
  const ui = await visit(t, { code, host: 'node' });
  await ui.expectOutput(['tick', 'promise']);
  await ui.runAs.selectOption('Module');
  await ui.expectConsole(['promise', 'tick']);
  await ui.runAs.selectOption('Auto');
  await ui.code.fill('await 1; console.log(this)');
  await ui.expectConsole(['undefined']);
  assert.equal(await ui.runAs.inputValue(), 'Module (auto)');
});

test('a queue that the run never uses takes no room', async (t) => {
  const ui = await visit(t, { code: 'console.log(1)', host: 'node' });
  assert.deepEqual(await ui.page.locator('.lane h2').allTextContents(), ['Microtask queue']);
});

test('long lists are cut, with their counts', async (t) => {
  const code = `for (let i = 0; i < 50000; i++) console.log(i);
for (let i = 0; i < 10000; i++) queueMicrotask(() => {});
(function down(n) { if (n) down(n - 1); else throw new Error('deep'); })(3000);`;
  const ui = await visit(t, { code, host: 'node' });
  await ui.press('Go to end');
  await eventually(async () => assert.match(await ui.region('Console').innerText(), /49,8\d\d earlier entries/));
  assert.equal((await ui.entries('Console')).length, 200);
  assert.match(await ui.region('Microtask queue').innerText(), /10,000[^]*9,960 more/);
});

test('the stripper is loaded only for TypeScript, whose lines are kept', async (t) => {
  const ui = await visit(t, { code: 'console.log({ a: 1 }.a)' });
  await ui.expectOutput(['1']);
  const hasStripper = () => ui.fetched.some((url) => url.includes('wasm_bg'));
  assert.equal(hasStripper(), false);
  await ui.code.fill('interface Box {\n  size: number;\n}\nconst box: Box = { size: 3 };\nconsole.log(box.size!);');
  await ui.expectConsole(['3']);
  assert.equal(hasStripper(), true);
  await ui.press('Go to start');
  await ui.expectConsole([]);
  await ui.goToPrinted('3');
  assert.match(await ui.sheet.locator('mark').innerText(), /^console\.log\(box\.size!\);?$/);
});

test('every example runs, and only the endless one is stopped', async (t) => {
  const ui = await visit(t);
  const titles = await ui.examples.locator('optgroup option').allTextContents();
  assert.ok(titles.length >= 10);
  for (const title of titles) {
    await ui.openExample(title);
    await ui.press('Go to end');
    await ui.settled();
    assert.equal(await ui.alert.count(), title === 'Starving the loop' ? 1 : 0, title);
    assert.doesNotMatch(String(await ui.entries('Console')), /Uncaught/, title);
  }
});
