import assert from 'node:assert/strict';
import { test } from 'node:test';
import { writeLink } from 'loopscope/link';
import { usePlayground } from './playground.mjs';

const visit = usePlayground();

test('a syntax error is an alert with its line, until it is mended', async (t) => {
  const ui = await visit(t, { code: "console.log('never');\nlet = = 2;" });
  await ui.expectAlert(/Syntax error on line 2/);
  assert.equal(await ui.sheet.locator('.faulty-line').innerText(), 'let = = 2;');
  assert.ok(!(await ui.entries('Console')).includes('never'));
  await ui.code.fill("console.log('now')");
  await ui.alert.waitFor({ state: 'detached' });
  await ui.expectOutput(['now']);
});

test('an unsupported feature is named, with its line', async (t) => {
  const ui = await visit(t, { code: "console.log('before');\n\nnew Intl.NumberFormat();" });
  await ui.expectAlert(/line 3.*Intl/s);
  await ui.expectOutput(['before']);
});

test('a name of the other host offers the switch', async (t) => {
  const ui = await visit(t, { code: "process.nextTick(() => console.log('tick'))" });
  await ui.press('Try it in Node');
  await ui.alert.waitFor({ state: 'detached' });
  await ui.expectOutput(['tick']);
});

for (const [name, endless] of Object.entries({
  'an endless loop': 'while (true) {}',
  'a timer that sets itself again': '(function again() { setTimeout(again, 1); })();',
  'a microtask that queues itself again': '(function spin() { queueMicrotask(spin); })();',
})) {
  test(`${name} is stopped, and its run can be stepped`, async (t) => {
    const ui = await visit(t, { code: `console.log('before');\n${endless}` });
    await ui.expectAlert(/line 2/);
    await ui.stepUntilPrinted('before');
    await ui.press('Go to end');
    await ui.settled();
    assert.deepEqual(await ui.entries('Console'), ['before']);
  });
}

test('Keep running finishes a loop that was only slow', async (t) => {
  const snippet = { source: "for (let i = 0; i < 2e6; i++) {}\nconsole.log('done');", limits: { work: 4e6 } };
  const ui = await visit(t, { fragment: (await writeLink({ snippet })).slice(1) });
  await ui.press('Keep running');
  await ui.expectConsole(['done']);
  assert.equal(await ui.alert.count(), 0);
});

test('a longer run can be stopped, or cancelled by an edit', async (t) => {
  const ui = await visit(t, { code: "console.log('before'); while (true) {}" });
  // However fast the machine, the longer run must still be going when it is stopped.
  await ui.page.evaluate(() => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (message) {
      if (message.program?.options.limits.work > 1e9) message.program.options.limits.work = Infinity;
      post.call(this, message);
    };
  });
  await ui.press('Keep running');
  await ui.press('Stop');
  await ui.expectOutput(['before']);
  await ui.press('Keep running');
  await ui.code.fill("console.log('after')");
  await ui.expectConsole(['after']);
});

// A worker has about half the stack of Node.
test('deep recursion through natives throws a RangeError inside the worker', async (t) => {
  const recursions = [
    'function f() { f(); }',
    'function f() { [1].map(f); }',
    'function f() { [2, 1].sort(f); }',
    'function f() { [0].map(Array.from.bind(Array, [1], f)); }',
    'function f() { "a".replace(/a/, f); }',
    'function f() { JSON.stringify({ toJSON: f }); }',
    'function f() { `${{ toString: f }}`; }',
    'function f() { new Proxy({}, { get: f }).x; }',
    'function f() { Reflect.construct(f, []); }',
    'function f() { [...{ [Symbol.iterator]: f }]; }',
    'function f() { Array.from([1], f); }',
    'function f() { let a = []; for (let i = 0; i < 1e5; i++) a = [a]; a.flat(Infinity); }',
    'function f() { let a = []; for (let i = 0; i < 1e5; i++) a = [a]; String(a); }',
    'function f() { let a = []; for (let i = 0; i < 1e5; i++) a = [a]; structuredClone(a); }',
  ];
  const ui = await visit(t, { code: '0' });
  await ui.press('Go to end');
  for (const [index, recursion] of recursions.entries()) {
    await ui.code.fill(`${recursion}\ntry { f(); } catch (error) { console.log(${index}, String(error)); }`);
    await ui.expectConsole([`${index} RangeError: Maximum call stack size exceeded`]);
  }
});

test('deeply nested source is refused, and the next run is unharmed', async (t) => {
  const ui = await visit(t, { code: '['.repeat(20000) + ']'.repeat(20000) });
  await ui.expectAlert(/nest/i);
  await ui.code.fill('console.log(1)');
  await ui.expectOutput(['1']);
});

test('markup in output, names and errors stays text', async (t) => {
  const markup = '<img src=x onerror=alert(1)><b>bold</b>';
  const code = `const named = { ['${markup}']() { console.log('${markup}'); throw new Error('${markup}'); } };
queueMicrotask(Object.values(named)[0]);`;
  const ui = await visit(t, { code, host: 'node' });
  await ui.stepUntilPrinted(markup);
  assert.match(await ui.region('Call stack').innerText(), /<img src=x/);
  await ui.press('Go to end');
  await ui.settled();
  assert.equal(await ui.page.locator('loopscope-player').locator('img[src=x], b').count(), 0);
});

test('an engine that cannot be fetched is an alert, and trying again recovers', async (t) => {
  const ui = await visit(t, { code: '1', allow: /503/ });
  await ui.page.context().route('**/engine-*.wasm', (route) => route.fulfill({ status: 503 }));
  await ui.page.reload();
  await ui.expectAlert(/Could not load .*503/);
  await ui.page.context().unrouteAll();
  await ui.press('Try again');
  await ui.alert.waitFor({ state: 'detached' });
});

test('a worker that dies is an alert that keeps the code, and trying again recovers', async (t) => {
  const ui = await visit(t, { code: 'console.log(1)', allow: /dies/ });
  const die = () =>
    (self.postMessage = () => {
      reportError(new Error('dies'));
    });
  await Promise.all(ui.page.workers().map((worker) => worker.evaluate(die)));
  await ui.code.fill('console.log(2)');
  await ui.expectAlert(/worker that runs the engine/);
  assert.equal(await ui.source(), 'console.log(2)');
  await ui.press('Try again');
  await ui.expectOutput(['2']);
});
