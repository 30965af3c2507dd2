import assert from 'node:assert/strict';
import { test } from 'node:test';
import { load } from 'loopscope';

const engine = await load();

/** Why the line with this text was printed. */
function whyPrinted(text, source, options) {
  const run = engine.run(source, options);
  return run.why(run.output.find((entry) => entry.text === text).step);
}
const chain = ({ causes }) => causes.slice(1).map(({ kind, line }) => `${kind} ${line}`);
const rules = ({ waitedFor }) => waitedFor.map(({ rule, count }) => (count > 0 ? `${rule} ${count}` : rule));

test('the chain leads from the script through a timer and a promise', () => {
  const why = whyPrinted(
    '1',
    `let resolve;
const p = new Promise((given) => (resolve = given));
p.then(show);
setTimeout(function fire() {
  resolve(1);
}, 100);
function show(value) { console.log(value); }`,
  );
  assert.deepEqual(
    why.causes.map(({ text }) => text),
    [
      'The script started.',
      'Line 4 set a timer for 100 ms.',
      'The timer was due at 100 ms, so `fire` joined the timer task queue.',
      'Line 5 fulfilled the promise `p` with `1`.',
      'So `show`, attached on line 3, joined the microtask queue.',
      '`show` got its turn at 100 ms.',
      'The console prints `1`.',
    ],
  );
  assert.equal(
    why.summary,
    '`show` ran because the promise `p` was fulfilled, after a timer of 100 ms. First it had to wait for `fire`.',
  );
  assert.deepEqual(rules(why), ['promise-pending', 'run-to-completion']);
});

test("a helper's promises and timers are told apart by the line that called it", () => {
  const run = engine.run(`const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
sleep(100);
sleep(300).then(() => console.log('done'));`);
  const { causes } = run.why(run.output[0].step);
  assert.equal(causes[1].text, 'Line 3 called `sleep`, which set a timer for 300 ms.');
  assert.match(causes[3].text, /fulfilled the promise that `sleep` made for line 3/);
  assert.deepEqual(
    run.promises(run.output[0].step).map(({ label }) => label),
    ['sleep(), line 2', 'sleep(), line 3', 'then, line 3'],
  );
});

test('a combinator goes back to the promise that decided it', () => {
  const source = (name) => `const a = new Promise((resolve) => setTimeout(resolve, 10));
const b = new Promise((resolve) => setTimeout(resolve, 20));
Promise.${name}([b, a]).then(() => console.log('done'));`;
  for (const [name, line] of Object.entries({ all: 2, allSettled: 2, race: 1, any: 1 })) {
    assert.equal(chain(whyPrinted('done', source(name)))[0], `schedule ${line}`, name);
  }
});

test('the chain passes through await, a thenable and a returned promise', () => {
  const why = whyPrinted(
    'done',
    `const thenable = { then(resolve) {
  setTimeout(resolve, 5); } };
async function inner() {
  await thenable; }
Promise.resolve()
  .then(inner)
  .then(() => console.log('done'));`,
  );
  assert.deepEqual(chain(why).slice(0, 3), ['queue 6', 'queue 4', 'schedule 2']);
  assert.ok(why.causes.some(({ text }) => text.includes('fulfilled the promise of `inner()`')));
  assert.deepEqual(rules(why), ['promise-pending', 'promise-adoption']);
  assert.match(why.summary, /after two extra microtasks/);
});

test('a zero timer waits for the script, the microtasks and older tasks', () => {
  const source = `setTimeout(() => {});
setTimeout(() => console.log('timer'));
queueMicrotask(() => queueMicrotask(() => {}));
scheduler.postTask(() => {}, { priority: 'user-blocking' });`;
  const expected = ['run-to-completion', 'microtasks-first 2', 'task-priority 1', 'task-order 1'];
  assert.deepEqual(rules(whyPrinted('timer', source)), expected);
});

test('a late timer names the code that kept the thread busy, and only that', () => {
  const source = `setTimeout(() => console.log('late'), 100);
setTimeout(function early() {}, 10);
setTimeout(function busy() { while (performance.now() < 300); }, 50);`;
  const texts = whyPrinted('late', source).waitedFor.map(({ text }) => text);
  assert.deepEqual(texts, ['It waited for its timer, due at 100 ms.', '`busy` kept the thread busy until 300 ms.']);
});

test('Node: I/O, ticks, microtasks and phases', () => {
  const source = `require('fs').readFile(__filename, () => {
  setTimeout(() => console.log('timer'));
  setImmediate(() => console.log('immediate'));
  queueMicrotask(() => {
    process.nextTick(() => console.log('late tick'));
    queueMicrotask(() => console.log('microtask')); });
  process.nextTick(() => {});
});`;
  const why = (text) => whyPrinted(text, source, { host: 'node' });
  assert.deepEqual(chain(why('late tick')), ['schedule 1', 'due 1', 'queue 4', 'queue 5', 'start 5', 'step 5']);
  assert.deepEqual(rules(why('late tick')), ['run-to-completion', 'microtasks-drain 1']);
  assert.deepEqual(rules(why('immediate')), ['run-to-completion', 'ticks-first 2', 'microtasks-first 2']);
  assert.deepEqual(rules(why('timer')).slice(0, 2), ['timer-clamp', 'timer-delay']);
});

test('each turn of an interval goes back to the call, and a refreshed timer to the refresh', () => {
  const source = `let turns = 0;
const id = setInterval(() => { if (++turns === 3) { clearInterval(id); console.log('third'); } }, 10);`;
  for (const host of ['browser', 'node']) {
    const { causes } = whyPrinted('third', source, { host });
    assert.equal(causes.length, 5);
    assert.match(causes[2].text, /^Turn 3 of the interval was due/);
  }
  const refreshed = `const timer = setTimeout(() => console.log('fired'), 20);\nsetTimeout(() => timer.refresh(), 10);`;
  const lines = whyPrinted('fired', refreshed, { host: 'node' }).causes.map(({ text }) => text);
  assert.deepEqual([lines[1], lines[3]], ['Line 2 set a timer for 10 ms.', 'Line 2 restarted a timer.']);
});

test('a click goes back to its listener, and a report to its rejection', () => {
  const source = `setTimeout(() => {
  document.body.onclick = () =>
    console.log('click'); });`;
  const click = whyPrinted('click', source, { inputs: [{ type: 'click', target: 'body' }] });
  assert.deepEqual(chain(click), ['queue 1', 'schedule 2', 'input 0', 'start 0', 'step 3']);
  for (const host of ['browser', 'node']) {
    const run = engine.run('setTimeout(() =>\nPromise.reject(new Error("no")), 5);', { host });
    assert.deepEqual(chain(run.why(run.output[0].step)).slice(0, 3), ['schedule 1', 'due 1', 'settle 2']);
  }
});

test('the chain follows a message to a worker and back', () => {
  const source = `const worker = new Worker('echo.js');
worker.onmessage = function heard() { console.log('back'); };
setTimeout(() => {
  worker.postMessage(1); }, 50);`;
  const files = { 'echo.js': 'onmessage = () =>\n  postMessage(2);' };
  const why = whyPrinted('back', source, { files });
  assert.deepEqual(
    why.causes.filter(({ kind }) => kind === 'schedule').map(({ text }) => text),
    ['Line 3 set a timer for 50 ms.', 'Line 4 called `postMessage`.', 'Line 2 of echo.js called `postMessage`.'],
  );
  assert.deepEqual(rules(why), ['message-delivery']);
});

test('a job that has not run is explained from what is known so far', () => {
  const run = engine.run(`setTimeout(function timer() {});
queueMicrotask(function first() {});
queueMicrotask(function second() {});
console.log('here');
queueMicrotask(function future() {});`);
  const { step } = run.output[0];
  const { timer, microtask } = run.at(step).queues;
  const texts = (job) => run.why(step, { job: job.id }).waitedFor.map(({ text }) => text);
  assert.deepEqual(texts(microtask[1]).sort(), ['The script is still running.', '`first` is still ahead of it.']);
  assert.equal(texts(timer[0]).at(-1), '`first` and 1 other microtask are still ahead of it.');
  assert.throws(() => run.why(step, { job: microtask[1].id + 1 }), RangeError);
  assert.throws(() => run.why(step, { limit: 'all' }), TypeError);
  assert.throws(() => run.why(run.stepCount), RangeError);
});

test('a long chain is cut in the middle, with a count', () => {
  const run = engine.run(`(async () => { for (let i = 0; i < 5000; i++) await i; console.log('end'); })();`);
  const whole = run.why(run.output[0].step, { limit: Infinity }).causes;
  const cut = run.why(run.output[0].step, { limit: 7 }).causes;
  assert.equal(whole.length, 5003);
  assert.deepEqual(cut.slice(0, 3), whole.slice(0, 3));
  assert.deepEqual([cut[3].kind, cut[3].count], ['gap', 4997]);
  assert.deepEqual(cut.slice(4), whole.slice(-3));
});
