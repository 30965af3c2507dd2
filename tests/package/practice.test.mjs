import assert from 'node:assert/strict';
import { test } from 'node:test';
import { load } from 'loopscope';
import { choicesFor, judgePrediction, judgeSolution, readPrediction, rulesOf } from 'loopscope/practice';

const engine = await load();

const THREE = "setTimeout(() => console.log('c'));\nqueueMicrotask(() => console.log('b'));\nconsole.log('a');";
const RACE = "setTimeout(() => console.log('timeout'));\nsetImmediate(() => console.log('immediate'));";

test('a wrong prediction is told where it first goes wrong', () => {
  const orders = engine.orders(THREE);
  for (const [prediction, message, entry, later] of [
    ['c b a', 'First it prints `a`, not `c`.', 0, 2],
    ['a c b', 'The first line is right. Then it prints `b`, not `c`.', 1, 2],
    ['a b', 'The first 2 lines are right. Then it prints `c`, which was left out.', 2],
    ['a b c a', 'The first 3 lines are right. It prints nothing more, so no `a`.'],
  ]) {
    const verdict = judgePrediction(prediction.split(' '), orders);
    assert.deepEqual([verdict.isRight, verdict.message], [false, message]);
    assert.deepEqual([verdict.mistake.entry, verdict.later?.entry], [entry, later]);
  }
  assert.equal(judgePrediction([' a', '', 'b\u00a0', 'c'], orders).isRight, true);
});

test('each order of a race is right, and a mistake is shown in the order that is nearest to it', () => {
  const orders = engine.orders(RACE, { host: 'node' });
  for (const [first, second] of [
    ['timeout', 'immediate'],
    ['immediate', 'timeout'],
  ]) {
    assert.match(judgePrediction([first, second], orders).message, /one of 2 possible orders/);
    const { schedule, entry } = judgePrediction([first, first], orders).mistake;
    assert.equal(engine.run(RACE, { host: 'node', schedule }).output[entry].text, second);
  }
});

test('the choices are sorted, keep repeats, and add the texts that are never printed', () => {
  const source = "for (const n of [10, 9, 9]) console.log(n);\nif (false) console.log('never');\nthrow new Error('x');";
  assert.deepEqual(choicesFor(source, engine.orders(source)), ['9', '9', '10', 'never', 'Uncaught Error: x']);
});

test('a prediction is read in the forms that articles give it', () => {
  const choices = ['start', 'promise 1', '1. done, really'];
  for (const text of [
    '\ufeffstart\r\npromise\u00a01\r\n',
    '// start\n// promise 1',
    '1. start\n2) promise 1',
    '> "start"\n> \'promise 1\'',
    '```text\nstart\n\npromise 1\n```',
    'start, promise 1',
    '// => start → promise 1',
  ]) {
    assert.deepEqual(readPrediction(text, choices), ['start', 'promise 1'], text);
  }
  assert.deepEqual(readPrediction('1. done, really\n2. other, thing', choices), ['1. done, really', '2. other, thing']);
  assert.deepEqual(readPrediction('1 4 2', ['1', '2', '4']), ['1', '4', '2']);
});

const exercise = (source, goal, rest) => ({ kind: 'exercise', snippet: { source }, goal, ...rest });
const SWAP = exercise("console.log('b');\nconsole.log('a');", ['a', 'b']);
const LAPS = exercise('for (var i = 0; i < 2; i++) {\n  setTimeout(() => console.log(i)); // keep\n}', ['0', '1']);

test('any honest solution passes, however it is formatted', async () => {
  for (const [question, source] of [
    [SWAP, 'setTimeout(() => {\n  console.log(\n    "b",\n  )\n})\nconsole.log("a")'],
    [SWAP, "(async () => { await 0; console.log('b'); })();\nconsole.log('a');"],
    [LAPS, '[0, 1].forEach((i) => { setTimeout(() => console.log(i)); });'],
    [{ ...SWAP, free: true }, "console.log('a\\nb');"],
    [exercise('// Write it all.', ['a']), "console.log('a');"],
    [exercise('Promise.resolve(1).then(console.log);', ['2']), 'Promise.resolve(2).then(console.log);'],
  ]) {
    assert.equal((await judgeSolution(engine, question, source)).message, 'It prints the goal.', source);
  }
});

test('printing the goal by other means does not pass', async () => {
  const kept = 'setTimeout(() => console.log(i)); // keep';
  for (const [question, source, message] of [
    [SWAP, "console.log('a');\nconsole.log('b');", /line 2 is copied or out of order/],
    [SWAP, "console['log']('a\\nb');", /line 1 is not in the code/],
    [SWAP, "['a', 'b'].forEach((text) => console.log(text));", /is not in the code/],
    [SWAP, "for (const text of 'ab') setTimeout(console.log, 0, text);", /The output is right, but/],
    [SWAP, "for (const text of 'ab') Promise.resolve(text).then(console.log);", /The output is right, but/],
    [LAPS, 'for (const i of [0, 1]) console.log(i);', /has to stay/],
    [LAPS, `for (const i of [0, 1]) console.log(i); // ${kept}`, /has to stay/],
    [LAPS, `for (const i of [0, 1]) console.log(i);\n/*\n${kept}\n*/\nlet end;`, /no longer runs/],
    [LAPS, `for (const i of [0, 1]) console.log(i);\nif (false) {\n${kept}\n}`, /no longer runs/],
  ]) {
    const verdict = await judgeSolution(engine, question, source);
    assert.equal(verdict.isRight, false, source);
    assert.match(verdict.message, message, source);
  }
});

test('a solution that is broken, endless or only lucky is told so', async () => {
  assert.match((await judgeSolution(engine, SWAP, SWAP.snippet.source)).message, /^Line 1 .* `b`. It should be `a`/);
  assert.equal((await judgeSolution(engine, SWAP, 'let let')).isRight, false);
  const limited = { ...SWAP, snippet: { ...SWAP.snippet, limits: { work: 1e5 } } };
  const endless = "setTimeout(() => { console.log('b'); for (;;); });\nconsole.log('a');";
  assert.match((await judgeSolution(engine, limited, endless)).message, /Stopped/);
  const usual = engine.run(RACE, { host: 'node' }).output.map(({ text }) => text);
  const lucky = await judgeSolution(engine, exercise('', usual, { snippet: { source: RACE, host: 'node' } }), RACE);
  assert.match(lucky.message, /only sometimes/);
  assert.notDeepEqual(lucky.mistake.schedule, []);
});

test('an exercise states only the rules that hold for it', () => {
  assert.deepEqual(
    [SWAP, LAPS, { ...SWAP, free: true }].map((question) => rulesOf(question).length),
    [1, 2, 0],
  );
});
