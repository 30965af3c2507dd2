import assert from 'node:assert/strict';
import { test } from 'node:test';
import { load } from 'loopscope';

const engine = await load();
const texts = (run) => run.output.map(({ text }) => text);

test('a run has its output, and the state at each step', () => {
  const run = engine.run(`setTimeout(() => console.log('timer'), 50);
Promise.resolve().then(function soon() { console.log('promise'); });
console.log('sync');`);
  assert.equal(run.outcome, 'finished');
  assert.equal(run.diagnosis, undefined);
  assert.deepEqual(texts(run), ['sync', 'promise', 'timer']);
  const [sync, promise, timer] = run.output.map(({ step }) => run.at(step));
  assert.equal(sync.location.line, 3);
  assert.deepEqual(
    sync.queues.microtask.map(({ label, line }) => [label, line]),
    [['soon', 2]],
  );
  assert.equal(promise.stack[0].name, 'soon');
  assert.equal(Math.floor(timer.time), 50);
});

test('a limit cuts the lists and keeps their counts', () => {
  const run = engine.run('for (let i = 0; i < 100; i++) queueMicrotask(() => {}); console.log(0)');
  const lengthWith = (options) => run.at(run.output[0].step, options).queues.microtask.length;
  assert.deepEqual([undefined, { limit: Infinity }, { limit: 3 }, { limit: 0 }].map(lengthWith), [100, 100, 3, 0]);
  assert.equal(run.at(run.output[0].step, { limit: 3 }).counts.lists.microtask, 100);
  assert.throws(() => lengthWith({ limit: -1 }), TypeError);
});

test('a step outside the run is a RangeError', () => {
  const run = engine.run('1');
  for (const step of [-1, run.stepCount, 0.5, NaN, '0', undefined]) {
    assert.throws(() => run.at(step), RangeError);
    assert.throws(() => run.page(step), RangeError);
  }
});

test('a disposed run keeps its output, refuses steps and leaves other runs alone', () => {
  const [first, second] = [engine.run('console.log(1)'), engine.run('console.log(2)')];
  first.dispose();
  first.dispose();
  assert.deepEqual(texts(first), ['1']);
  assert.throws(() => first.at(0), /disposed/);
  assert.equal(second.at(second.output[0].step).counts.output, 1);
});

test('wrong arguments get a TypeError that names them', () => {
  assert.throws(() => engine.run(Buffer.from('1')), { name: 'TypeError', message: /source must be a string/ });
  for (const [options, message] of [
    ['node', /^options must be a plain object/],
    [{ host: 'deno' }, /^options\.host must be one of "browser", "node", not "deno"/],
    [{ module: 'yes' }, /^options\.module/],
    [{ files: new Map() }, /^options\.files must/],
    [{ files: { 'a.js': 1 } }, /^options\.files\["a\.js"\] must be a string or/],
    [{ files: { a: { status: 200 } } }, /^options\.files\["a"\]\.body/],
    [{ files: { a: { body: '', status: 42 } } }, /status must be an HTTP status/],
    [{ files: { a: { body: '', delay: -1 } } }, /delay must/],
    [{ inputs: [{ type: 'hover', target: 'p' }] }, /^options\.inputs\[0\]\.type/],
    [{ inputs: [{ type: 'click' }] }, /^options\.inputs\[0\]\.target must be a string/],
    [{ inputs: [{ type: 'click', target: 'p', time: NaN }] }, /time must/],
    [{ seed: 0.5 }, /^options\.seed/],
    [{ limits: { work: '1' } }, /^options\.limits\.work/],
  ]) {
    assert.throws(() => engine.run('', options), { name: 'TypeError', message });
  }
});

test('options that are null or undefined are left out', () => {
  assert.deepEqual(texts(engine.run('console.log(typeof window)', { host: undefined, files: null })), ['object']);
});

test('text crosses into the engine and back unchanged', () => {
  const text = 'é 😀 \u2028 "quoted" \\ \0 \x7f';
  assert.deepEqual(texts(engine.run(`console.log(${JSON.stringify(text)})`)), [text]);
});

test('one run leaves nothing for the next', () => {
  engine.run('globalThis.leak = 1; Array.prototype.map = null; while (true) {}', { limits: { work: 1e5 } });
  assert.deepEqual(texts(engine.run('console.log(typeof leak, typeof [].map)')), ['undefined function']);
});

test('when the Wasm itself overflows the stack, the outcome is `limit` and no other run is harmed', () => {
  const earlier = engine.run("console.log('earlier')");
  const before = earlier.at(earlier.output[0].step);
  const deepestFrame = (depth = 0) => {
    try {
      return deepestFrame(depth + 1);
    } catch {
      return depth;
    }
  };
  const below = (frames, action) => (frames > 0 ? [below(frames - 1, action)][0] : action());
  const recursion = 'function f() { [1, 2].sort(f); } f();';
  let run;
  // Frames differ in size, so go down in strides until the engine no longer fits.
  for (let frames = 0, stride = deepestFrame() >> 6; run?.outcome !== 'limit'; frames += stride) {
    run = below(frames, () => engine.run(recursion));
  }
  assert.match(run.diagnosis.message, /ran out of stack/);
  assert.deepEqual(texts(engine.run('console.log(1 + 1)')), ['2']);
  assert.deepEqual(earlier.at(earlier.output[0].step), before);
  earlier.dispose();
});

test('a function with a computed name has it on the stack and on its card', () => {
  const run = engine.run(
    `const methods = ['open', Symbol('shut')].map((key) => ({ [key]() { console.log(); } })[key]);
    methods.forEach((method) => setTimeout(method));`,
    { host: 'node' },
  );
  assert.deepEqual(
    run.output.map(({ step }) => run.at(step)).map(({ stack, running }) => [stack[0].name, running.label]),
    [
      ['open', 'open'],
      ['[shut]', '[shut]'],
    ],
  );
});

test('promises that are made while steps fold count towards the end of the recording', () => {
  const run = engine.run(`for (let i = 0; i < 3e5; i++) new Promise(() => {});\nconsole.log('end');`, {
    limits: { steps: 110_000 },
  });
  assert.deepEqual(texts(run), ['end']);
  assert.match(run.at(run.output[0].step).caption, /^The recording ends/);
});

test('a walk along a long prototype chain counts as work', () => {
  const outcomeAt = (depth) =>
    engine.run(
      `let o = {};
for (let i = 0; i < ${depth}; i++) o = Object.create(o);
for (let i = 0; i < 5000; i++) o[0];`,
      { trace: false, limits: { work: 5e6 } },
    ).outcome;
  assert.deepEqual([5, 5000].map(outcomeAt), ['finished', 'limit']);
});
