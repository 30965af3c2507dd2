// What holds for every step of every program.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { load } from 'loopscope';
import { generateBrowserProgram } from '../../scripts/generate/browser-programs.mjs';
import { generateNodeProgram } from '../../scripts/generate/node-programs.mjs';

const engine = await load();
const isSorted = (numbers) => numbers.every((number, index) => index === 0 || numbers[index - 1] <= number);

function checkWhy(why, step) {
  const steps = why.causes.filter(({ kind }) => kind !== 'gap').map((cause) => cause.step);
  assert.equal(why.causes[0].kind, 'script');
  assert.ok(isSorted([...steps, step]), `causes at ${steps}`);
  assert.ok(isSorted([...why.waitedFor.map((wait) => wait.step), step]));
  for (const text of [why.summary, ...[...why.causes, ...why.waitedFor].map((link) => link.text)]) {
    assert.match(text, /^[^a-z].*[.…`]$/s);
    assert.doesNotMatch(text.replace(/`[^`]*`/g, 'code'), /\{\}|[Ll]ine 0|-\d| \.$/);
  }
}

function checkStep(run, step) {
  const state = run.at(step);
  checkWhy(run.why(step), step);
  const jobs = [...Object.values(state.queues).flat(), ...state.waiting];
  for (const { id } of jobs.slice(0, 2)) checkWhy(run.why(step, { job: id }), step);

  const frames = [...state.stack, ...state.parked].map(({ id }) => id);
  assert.equal(new Set(frames).size, frames.length, 'a frame is in one place');
  for (const { id, frame } of jobs) {
    if (frame) assert.ok(frames.includes(frame), `job ${id} resumes a frame that is somewhere`);
  }
  const place = ({ id, name, line }) => `${id} ${name} ${line}`;
  assert.deepEqual(run.variables(step).frames.map(place), state.stack.map(place));
}

function checkTimeline(run) {
  for (const { tasks, microtasks, phases } of run.timeline({ limit: Infinity }).lanes) {
    for (const row of [tasks, microtasks, phases]) assert.ok(isSorted(row.map(({ firstStep }) => firstStep)));
    for (const { job, firstStep, start, end } of [...tasks, ...microtasks]) {
      assert.equal(run.at(firstStep, { limit: 0 }).running?.id ?? 0, job);
      assert.ok(start <= end && run.stepAt(start) >= firstStep);
    }
  }
}

function checkProgram({ source, ...options }) {
  const run = engine.run(source, options);
  // Some programs wait busily, which makes many steps that are all alike.
  const stride = Math.ceil(run.stepCount / 400);
  for (let step = 0; step < run.stepCount; step += stride) checkStep(run, step);
  for (const { step } of run.output) checkWhy(run.why(step), step);
  checkTimeline(run);
  run.dispose();
}

for (const generate of [generateBrowserProgram, generateNodeProgram]) {
  for (let seed = 0; seed < 5; seed++) {
    test(`every step answers, with causes in order from the script: ${generate.name}(${seed})`, () =>
      checkProgram(generate(seed)));
  }
}

test('the same holds with a worker, whose steps are merged in by time', () => {
  const source = `const worker = new Worker('sum.js');
worker.onmessage = async ({ data }) => { await 0; console.log(data); if (data > 2) worker.terminate(); };
for (const n of [1, 2, 3]) setTimeout(() => { worker.postMessage(n); for (let i = 0; i < 30; i++) Date.now(); }, 20);`;
  const worker = `function* sums() { let sum = 0; for (;;) sum += yield sum; }
const adder = sums(); adder.next();
onmessage = async ({ data }) => { await new Promise((resolve) => setTimeout(resolve, data)); postMessage(adder.next(data).value); };`;
  checkProgram({ source, files: { 'sum.js': worker } });
});
