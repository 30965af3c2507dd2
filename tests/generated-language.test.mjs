// LOOPSCOPE_SEEDS sets how many programs are compared.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { runInNewContext } from 'node:vm';
import { load } from 'loopscope';
import { generateLanguageProgram } from '../scripts/generate/language-programs.mjs';

test('generated programs print what V8 prints', async () => {
  const engine = await load();
  for (let seed = 0; seed < Number(process.env.LOOPSCOPE_SEEDS ?? 400); seed++) {
    const source = generateLanguageProgram(seed);
    const expected = [];
    runInNewContext(source, { console: { log: (line) => expected.push(line) } }, { microtaskMode: 'afterEvaluate' });
    const run = engine.run(source, { trace: seed % 2 === 0 });
    const printed = run.output.map(({ text }) => text);
    run.dispose();
    assert.deepEqual(printed, expected, `seed ${seed}`);
  }
});
