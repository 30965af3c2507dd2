// What the picture says of workers. tests/programs/workers/ has what they print.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { load } from 'loopscope';

const engine = await load();

test('a worker that is terminated long after the work limit is let go only if its loop has no way out', () => {
  const outcomeOf = (script) =>
    engine.run(`const worker = new Worker('w.js'); setTimeout(() => worker.terminate(), 9000);`, {
      files: { 'w.js': `var stop = false, n = 0; function busy() { ${script} } busy();` },
      limits: { work: 1e6 },
      trace: false,
    }).outcome;
  const endless = [
    'do n++; while (1);',
    'while (\n!stop /* for ever */\n) n++;',
    'for (let i = 0; ; i++) switch (i) { case 1: break; default: continue; }',
    'const go = true; while (go) { for (;;) break; }',
  ];
  const mayEnd = [
    'while (true) if (++n > 1e9) break;',
    'while (true) if (++n > 1e9) return;',
    'for (;;) if (++n > 1e9) throw n;',
    'out: for (;;) for (;;) if (++n > 1e9) break out;',
    'while (!stop) stop = ++n > 1e9;',
    'for (; !stop; stop ||= ++n > 1e9);',
    'let left = 1e9; while (left) left--;',
  ];
  for (const script of endless) assert.equal(outcomeOf(script), 'finished', script);
  for (const script of mayEnd) assert.equal(outcomeOf(script), 'limit', script);
});

test('a worker’s script comes with the run if it is no file, whatever a file is called', () => {
  const source = `new Worker('data-1.js'); new Worker(URL.createObjectURL(new Blob(['2'])));`;
  const { agents } = engine.run(source, { files: { 'data-1.js': '1' } });
  assert.deepEqual(
    agents.map(({ script }) => script?.text),
    [undefined, undefined, '2'],
  );
});

test('Node’s message queue is drawn in the order in which it is served', () => {
  const run = engine.run(
    `const [older, younger] = [new MessageChannel(), new MessageChannel()];
    older.port1.onmessage = function first() { older.port1.close(); };
    younger.port1.onmessage = function second() { younger.port1.close(); };
    younger.port2.postMessage(0);
    older.port2.postMessage(0);`,
    { host: 'node' },
  );
  const steps = Array.from({ length: run.stepCount }, (_, step) => run.at(step));
  const start = steps.findIndex(({ running }) => running?.label === 'first');
  assert.deepEqual(
    steps[start - 1].queues.message.map(({ label }) => label),
    ['first', 'second'],
  );
});
