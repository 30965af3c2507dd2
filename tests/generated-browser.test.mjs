import assert from 'node:assert/strict';
import { test } from 'node:test';
import { load } from 'loopscope';
import { compareWithChromium } from '../scripts/generate/chromium-comparison.mjs';
import { which } from '../scripts/steps/command.mjs';

const skip = !which('chromium') && 'needs Chromium to compare with';

test('generated programs print what Chromium prints', { skip }, async () => {
  const seeds = Array.from({ length: 10 }, (_, seed) => seed);
  assert.deepEqual(await compareWithChromium(seeds, await load()), []);
});
