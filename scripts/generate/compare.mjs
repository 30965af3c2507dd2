// Compares generated programs between Loopscope and a real runtime.
import { isDeepStrictEqual } from 'node:util';
import { comparable, recordingOf } from '../record/program-file.mjs';

/**
 * @typedef {import('../record/program-file.mjs').Program} Program
 * @typedef {import('../record/program-file.mjs').Recording} Recording
 * @typedef {{ seed: number, source: string, ours: Recording, real: Recording }} Disagreement
 */

/**
 * The programs on which the two differ. The real runtime gets a second try, so that a stalled machine is not blamed on
 * the engine.
 * @param {object} parts
 * @param {number[]} parts.seeds
 * @param {(seed: number) => Program} parts.generate
 * @param {(program: Program) => Promise<Recording>} parts.runReal
 * @param {import('loopscope').Engine} parts.engine
 */
export async function findDisagreements({ seeds, generate, runReal, engine }) {
  /** @type {Disagreement[]} */
  const found = [];
  for (const seed of seeds) {
    const program = generate(seed);
    const { source, ...options } = program;
    const run = engine.run(source, options);
    const ours = recordingOf(run.output);
    run.dispose();
    /** @param {Recording} real */
    const agreesWith = (real) => isDeepStrictEqual(comparable(ours, real), real);
    if (agreesWith(await runReal(program))) continue;
    const real = await runReal(program);
    if (!agreesWith(real)) found.push({ seed, source, ours, real });
  }
  return found;
}

/**
 * The seeds that the command line asks for: `COUNT [FIRST]`.
 * @param {number} defaultCount
 */
export function chosenSeeds(defaultCount) {
  const [count = defaultCount, first = 0] = process.argv.slice(2).map(Number);
  return Array.from({ length: count }, (_, index) => first + index);
}

/**
 * @param {number[]} seeds
 * @param {Disagreement[]} disagreements
 */
export function report(seeds, disagreements) {
  for (const { seed, source, ours, real } of disagreements.slice(0, 3)) {
    console.log(`Seed ${seed}:\n${source}\nLoopscope: ${JSON.stringify(ours)}\nReal: ${JSON.stringify(real)}\n`);
  }
  console.log(`${seeds.length - disagreements.length} of ${seeds.length} programs agree.`);
  if (disagreements.length > 0) console.log(`These seeds do not: ${disagreements.map(({ seed }) => seed).join(' ')}`);
  process.exitCode = disagreements.length > 0 ? 1 : 0;
}
