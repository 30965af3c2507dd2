// `node scripts/generate/compare-node.mjs [COUNT [FIRST-SEED]]` compares the built package with Node 24.
import { load } from 'loopscope';
import { runInNode } from '../record/node.mjs';
import { chosenSeeds, findDisagreements, report } from './compare.mjs';
import { generateNodeProgram } from './node-programs.mjs';

const seeds = chosenSeeds(1000);
report(
  seeds,
  await findDisagreements({ seeds, generate: generateNodeProgram, runReal: runInNode, engine: await load() }),
);
