// `node scripts/generate/compare-browser.mjs [COUNT [FIRST-SEED]]` compares the built package with Chromium.
import { load } from 'loopscope';
import { compareWithChromium } from './chromium-comparison.mjs';
import { chosenSeeds, report } from './compare.mjs';

const seeds = chosenSeeds(300);
report(seeds, await compareWithChromium(seeds, await load()));
