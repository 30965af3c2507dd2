import assert from 'node:assert/strict';
import { test } from 'node:test';
import { load } from 'loopscope';
import { findDisagreements } from '../scripts/generate/compare.mjs';
import { generateNodeProgram } from '../scripts/generate/node-programs.mjs';
import { runInNode } from '../scripts/record/node.mjs';

const skip = !process.version.startsWith('v24.') && 'needs Node 24 to compare with';

test('generated programs print what Node 24 prints', { skip }, async () => {
  const seeds = Array.from({ length: 30 }, (_, seed) => seed);
  const engine = await load();
  assert.deepEqual(await findDisagreements({ seeds, generate: generateNodeProgram, runReal: runInNode, engine }), []);
});
