import assert from 'node:assert/strict';
import { test } from 'node:test';
import { load } from 'loopscope';

const engine = await load();

const SOURCE = `async function main() {
  for (const n of [1, 2]) {
    console.log(await n);
  }
}
function show() { console.log('shown'); }
main()
  .then(show);
// nothing`;

function visits(run, target, backwards = false) {
  const steps = [];
  for (let step = backwards ? run.stepCount - 1 : 0; (step = run.find(step, target, { backwards })) !== null;) {
    steps.push(step);
  }
  return steps;
}

test('find visits every step of a kind, in both directions', () => {
  const run = engine.run(SOURCE);
  const inner = Array.from({ length: run.stepCount }, (_, index) => index).slice(1, -1);
  const kinds = { statement: ['statement', 'resume'], job: ['start'], output: ['output'] };
  for (const [target, wanted] of Object.entries(kinds)) {
    const expected = inner.filter((step) => wanted.includes(run.at(step).kind));
    assert.ok(expected.length >= 3, target);
    assert.deepEqual(visits(run, target), expected, target);
    assert.deepEqual(visits(run, target, true).filter(Boolean), expected.toReversed(), target);
  }
});

test('a line is found where it starts and where it goes on, or else where anything happens on it', () => {
  for (const options of [{}, { host: 'node', module: true }]) {
    const run = engine.run(SOURCE, options);
    const kindsOn = (line) => visits(run, { line }).map((step) => run.at(step).kind);
    assert.deepEqual(kindsOn(3), ['statement', 'resume', 'statement', 'resume']);
    assert.ok(kindsOn(8).includes('wait'));
    assert.deepEqual(kindsOn(9), []);
  }
});

test('stepping leaps the middle of a busy-wait, the same both ways, and of nothing shorter', () => {
  const run = engine.run('const end = Date.now() + 100;\nwhile (Date.now() < end) {}\nconsole.log(1);');
  const forwards = [0, ...visits(run, 'step')];
  assert.ok(run.stepCount > 5000 && forwards.length < 50);
  assert.ok(forwards.includes(run.output[0].step));
  assert.deepEqual(visits(run, 'step', true), forwards.toReversed().slice(1));
  assert.equal(run.find(2000, 'step'), 2001);
  const short = engine.run('for (let i = 0; i < 100; i++) {}');
  assert.equal(visits(short, 'step').length, short.stepCount - 1);
});

test('a line belongs to its file', () => {
  const run = engine.run("require('./a.js')", { host: 'node', files: { 'a.js': 'console.log(1)' } });
  const [step] = visits(run, { line: 1, file: 'a.js' });
  assert.equal(run.at(step).location.file, 'a.js');
  assert.equal(run.find(step, { line: 1, file: 'b.js' }), null);
});

test('find refuses what it cannot look for', () => {
  const run = engine.run('1');
  for (const target of ['line', null, {}, { line: 0 }, { line: 1.5 }])
    assert.throws(() => run.find(0, target), TypeError);
  assert.throws(() => run.find(run.stepCount, 'job'), RangeError);
});
