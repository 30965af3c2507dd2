import assert from 'node:assert/strict';
import { test } from 'node:test';
import { load } from 'loopscope';

const engine = await load();

const BUSY = `import { twice } from './a, b.js';
for (let i = 0; i < 3; i++) setTimeout(async () => {
  twice(() => console.log(i));
  await Promise.resolve().then(() => Promise.reject(i)).catch(() => {});
});
`;
const files = { 'a, b.js': 'export function twice(f) { f(); f(); }' };

const CLICKS = `const button = document.querySelector('button');
for (const n of [1, 2]) button.addEventListener('click', () => queueMicrotask(() => console.log(n)));
requestAnimationFrame(() => button.click());`;
const click = { type: 'click', target: 'button' };

const WORKERS = "for (const n of [1, 2]) new Worker('w.js').postMessage(n);";
const worker = { 'w.js': 'onmessage = ({ data }) => setTimeout(() => console.log(data));' };

for (const [title, source, options] of [
  ['the browser', BUSY, { files }],
  ['Node', BUSY, { files, host: 'node' }],
  ['jobs inside jobs', CLICKS, { html: '<button></button>', inputs: [click, click] }],
  ['two workers with the same code', WORKERS, { files: worker }],
]) {
  test(`each step is found by its name: ${title}`, () => {
    const run = engine.run(source, options);
    assert.equal(run.outcome, 'finished');
    for (let step = 0; step < run.stepCount; step++) {
      assert.deepEqual(run.findMoment(run.nameMoment(step)), { step, exact: true }, run.nameMoment(step));
    }
  });
}

const printedAt = (run, step) => run.output.find((entry) => entry.step === step)?.text;

test('a name holds in a run that has more steps and jobs before it', () => {
  const before = engine.run(BUSY, { files });
  const noisy = 'export function twice(f) { queueMicrotask(() => {}); [1, 2].map(() => f()); } setTimeout(() => {});';
  const after = engine.run(BUSY, { files: { 'a, b.js': noisy } });
  before.output.forEach(({ step }, index) => {
    assert.notEqual(after.output[index].step, step);
    assert.deepEqual(after.findMoment(before.nameMoment(step)), { step: after.output[index].step, exact: true });
  });
});

test('a name that is not in the run gives the nearest step', () => {
  const run = engine.run(BUSY, { files });
  const nearest = (name) => {
    const { step, exact } = run.findMoment(name);
    assert.equal(exact, false, name);
    return step;
  };
  assert.equal(run.findMoment('main,setTimeout@2:40~2,output@3:15~2').step, run.output[3].step);
  assert.equal(nearest('main,setTimeout@2:40~2,output@3:15~9'), run.output[3].step);
  assert.equal(nearest('main,setTimeout@2:40~9,output@3:15~1'), run.output[4].step);
  assert.equal(nearest('main,setTimeout@2:29~2,output@3:19~1'), run.output[2].step);
  assert.equal(nearest('gone,setTimeout@2:40~2,output@3:15~1'), run.output[2].step);
  assert.equal(nearest('main,gone@99:1~1,output@3:15~1'), run.output[0].step);
  assert.equal(nearest('main,,output@3:15~1'), run.output[0].step);
  assert.equal(run.at(nearest('main,setTimeout@2:40~2,gone@4:1~1')).location.line, 4);
  for (const name of ['', ',,', '@:~,@:~,@:~', '~,~,~', '-1', '0', 'line:', 'line:x', '\0', '😀', '9'.repeat(99)]) {
    run.at(nearest(name));
  }
});

test('the short names count from 1', () => {
  const run = engine.run("console.log('a');\n\nsetTimeout(() => {\n  console.log('b');\n});");
  const stepOf = (name) => run.findMoment(name).step;
  assert.deepEqual(['start', '1', '3', 'end'].map(stepOf), [0, 0, 2, run.stepCount - 1]);
  assert.equal(printedAt(run, stepOf('output:2')), 'b');
  const lines = ['line:4', 'line:2']
    .map((name) => run.at(stepOf(name)))
    .map(({ kind, location }) => [kind, location.line]);
  assert.deepEqual(lines, [
    ['statement', 4],
    ['statement', 3],
  ]);
  assert.deepEqual(engine.run('(', { trace: false }).findMoment('end'), { step: 0, exact: true });
});
