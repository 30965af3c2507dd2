// Runs generated programs in Loopscope and in real Chromium.
import { withChromium } from '../record/chromium.mjs';
import { generateBrowserProgram, LAST_LINE } from './browser-programs.mjs';
import { findDisagreements } from './compare.mjs';

/**
 * @param {number[]} seeds
 * @param {import('loopscope').Engine} engine
 */
export function compareWithChromium(seeds, engine) {
  return withChromium((chromium) =>
    findDisagreements({
      seeds,
      generate: generateBrowserProgram,
      runReal: (program) => chromium.run(program, { lastLine: LAST_LINE, quiet: 50 }),
      engine,
    }),
  );
}
