import assert from 'node:assert/strict';
import { test } from 'node:test';
import { load } from 'loopscope';
import { compareWithChromium } from '../scripts/generate/chromium-comparison.mjs';

test('generated programs print what Chromium prints', async () => {
  const seeds = Array.from({ length: 10 }, (_, seed) => seed);
  assert.deepEqual(await compareWithChromium(seeds, await load()), []);
});
