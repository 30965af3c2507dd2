// Frames at rest, promises and the timeline.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { load } from 'loopscope';

const engine = await load();
const stepsOf = (run) => Array.from({ length: run.stepCount }, (_, step) => run.at(step));
const withoutRepeats = (items) => items.filter((item, index) => item !== items[index - 1]);

/** Where the first frame with this name is at each step, with repeats left out. */
function journeyOf(name, run) {
  const steps = stepsOf(run);
  const { id } = steps.flatMap((step) => [...step.stack, ...step.parked]).find((frame) => frame.name === name);
  const place = ({ stack, parked }) => {
    const rest = parked.find((frame) => frame.id === id);
    return rest ? `${rest.state} ${rest.line}` : stack.some((frame) => frame.id === id) ? 'stack' : 'none';
  };
  return withoutRepeats(steps.map(place));
}

test('an async function leaves the stack, rests beside its promise, and comes back', () => {
  const run = engine.run(`const sleep = new Promise((resolve) => setTimeout(resolve, 10));
async function main() {
  await sleep;
  await 0;
}
main();
console.log('sync');`);
  assert.deepEqual(journeyOf('main', run), [
    'none',
    'stack',
    'awaiting 3',
    'queued 3',
    'stack',
    'queued 4',
    'stack',
    'none',
  ]);
  const { parked, waiting } = run.at(run.output[0].step);
  const job = waiting.find(({ id }) => id === parked[0].job);
  assert.deepEqual([parked[0].coroutine, parked[0].promise.name], ['async', 'sleep']);
  assert.deepEqual([job.frame, job.promiseName], [parked[0].id, 'sleep']);
});

test('a generator rests from its call on, until it ends or is closed', () => {
  const source = 'function* count() {\n  yield 1;\n}\nconst numbers = count();\n';
  const finished = journeyOf('count', engine.run(`${source}numbers.next();\nnumbers.next();`));
  assert.deepEqual(finished, ['none', 'stack', 'created 1', 'stack', 'yielded 2', 'stack', 'none']);
  assert.deepEqual(journeyOf('count', engine.run(`${source}numbers.return();`)), [
    'none',
    'stack',
    'created 1',
    'none',
  ]);
});

test('a generator that pauses unseen in folded steps is still one frame, where it last paused', () => {
  const run = engine.run(`function* two() { for (;;) { yield 1;\nyield 2; } }
const numbers = two();
for (let i = 0; i < 100000; i++) numbers.next();
console.log('end');`);
  const { parked, counts } = run.at(run.output[0].step);
  assert.deepEqual([counts.parked, parked[0].state, parked[0].line], [1, 'yielded', 2]);
});

test('a job with no function says what it is for', () => {
  const run = engine.run(`Promise.resolve().catch(() => {});\nqueueMicrotask(() => {});\nconsole.log('here');`);
  const [passing, callback] = run.at(run.output[0].step).queues.microtask;
  assert.match(passing.purpose, /^This `catch` has no handler for a value/);
  assert.equal(callback.purpose, undefined);
});

test('promises have names, sources and reactions', () => {
  const run = engine.run(`const { promise: start } = Promise.withResolvers();
const next = start.then(function step() {});
async function wait() { await next; }
Promise.race([wait(), 1]);
const outer = new Promise((resolve) => resolve(start));`);
  const promises = run.promises(run.stepCount - 1);
  const labelOf = (id) => promises.find((promise) => promise.id === id).label;
  const described = promises.map(
    ({ label, internal, state, sources }) =>
      `${internal ? 'internal' : label}: ${state} ${sources.map(({ id, relation }) => `${relation} ${labelOf(id)}`)}`,
  );
  assert.deepEqual(described, [
    'start: pending ',
    'next: pending then start',
    'wait(), line 4: pending await next',
    'Promise.race, line 4: fulfilled race wait(), line 4,race Promise.race, line 4',
    'internal: fulfilled ',
    'outer: pending follows start',
  ]);
  assert.deepEqual(
    promises[0].reactions.map(({ settles }) => labelOf(settles)),
    ['next', 'outer'],
  );
  assert.ok(promises.every(({ state, neverSettles }) => neverSettles === (state === 'pending')));
});

test('a rejection is unhandled until something is attached, and a limit does not hide it', () => {
  const run = engine.run(`const failed = Promise.reject(1);
for (let i = 0; i < 20; i++) Promise.resolve();
console.log('before');
failed.catch(() => {});
console.log('after');`);
  const [before, after] = run.output.map(({ step }) => step);
  const ids = run.promises(before, { limit: 4 }).map(({ id, unhandled }) => (unhandled ? -id : id));
  assert.deepEqual(ids, [-1, 19, 20, 21]);
  assert.equal(run.promises(after, { ids: [1] })[0].unhandled, false);
});

test('no promise is said never to settle in a run that was cut short', () => {
  const source = 'new Promise((resolve) => setTimeout(resolve, 5));\nfor (let i = 0; i < 99; i++);';
  const run = engine.run(source, { limits: { steps: 20 } });
  assert.equal(run.promises(run.stepCount - 1)[0].neverSettles, false);
});

test('the timeline shows a late timer and blocked input', () => {
  const source = `setTimeout(function late() { queueMicrotask(function soon() {}); }, 100);
while (performance.now() < 500);`;
  const run = engine.run(source, { inputs: [{ type: 'click', target: 'body', time: 200 }] });
  const [{ tasks, microtasks }] = run.timeline().lanes;
  const delayOf = (kind) => tasks.find(({ delay }) => delay?.kind === kind).delay;
  assert.deepEqual([tasks[0].label, tasks[0].start, Math.floor(tasks[0].end)], ['run the script', 0, 500]);
  assert.match(delayOf('timer').text, /^asked 100 ms, ran at 5\d\d ms$/);
  assert.match(delayOf('input').text, /^came at 200 ms, ran at 50\d ms$/);
  assert.deepEqual([microtasks[0].label, run.at(microtasks[0].firstStep).kind], ['soon', 'start']);
  assert.deepEqual(
    run.timeline({ start: 300, end: 310 }).lanes[0].tasks.map(({ label }) => label),
    ['run the script'],
  );
});

test("Node's timeline has the script and the phases, and nothing past `to`", () => {
  const run = engine.run(`setTimeout(() => console.log('timer'), 50);\nsetImmediate(() => {});`, { host: 'node' });
  const [{ tasks, phases }] = run.timeline({ to: run.output[0].step }).lanes;
  assert.deepEqual(
    tasks.map(({ origin }) => origin),
    ['Node', 'setImmediate', 'setTimeout'],
  );
  assert.deepEqual(
    phases.map(({ name, start, end }) => `${name} ${Math.round(end - start)}`),
    ['script 0', 'check 0', 'poll 50', 'timers 0'],
  );
  assert.equal(tasks[2].lastStep, run.output[0].step);
  assert.equal(run.stepAt(25), tasks[1].lastStep);
  assert.deepEqual([run.stepAt(-1), run.stepAt(Infinity)], [0, run.stepCount - 1]);
  assert.throws(() => run.stepAt('soon'), TypeError);
});

test('spans are merged to fit a limit, and a long job keeps its own', () => {
  const run = engine.run(`for (let i = 1; i <= 2000; i++) setTimeout(() => {}, i);
setTimeout(function long() { while (performance.now() < 1400); }, 1000);`);
  const [{ tasks }] = run.timeline({ limit: 30 }).lanes;
  const total = (spans) => spans.reduce((sum, { count }) => sum + count, 0);
  assert.ok(tasks.length <= 30);
  assert.equal(total(tasks), run.timeline({ limit: Infinity }).lanes[0].tasks.length);
  assert.equal(tasks.find(({ label }) => label === 'long').count, 1);
});
