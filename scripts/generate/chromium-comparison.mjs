// Runs generated programs in Loopscope and in real Chromium.
import { withChromium } from '../record/chromium.mjs';
import { generateBrowserProgram, LAST_LINE } from './browser-programs.mjs';
import { findDisagreements } from './compare.mjs';

/**
 * @param {number[]} seeds
 * @param {import('loopscope').Engine} engine
 */
export function compareWithChromium(seeds, engine) {
  return withChromium((chromium) => {
    const runReal = (program) => chromium.run(program, { lastLine: LAST_LINE, quiet: 50 });
    return findDisagreements({ seeds, generate: generateBrowserProgram, runReal, engine });
  });
}
