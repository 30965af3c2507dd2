// `node scripts/races/compare.mjs node|browser [COUNT [RUNS]]` runs generated racy programs in the real runtime, and
// counts how often it prints an order that Loopscope's search does not have.
import { load } from 'loopscope';
import { generateRacyProgram } from '../generate/racy-programs.mjs';
import { withChromium } from '../record/chromium.mjs';
import { runInNode } from '../record/node.mjs';

const [host, count = '40', runs = '10'] = /** @type {['node' | 'browser', ...string[]]} */ (process.argv.slice(2));
const engine = await load();

/** @param {(program: import('../record/program-file.mjs').Program) => Promise<{ lines: string[] }>} runReal */
async function compare(runReal) {
  const totals = { runs: 0, usual: 0, missed: 0, offered: 0, seen: 0 };
  for (let seed = 0; seed < Number(count); seed++) {
    const program = generateRacyProgram(host, seed);
    const { source, ...options } = program;
    const ours = engine.orders(source, options).orders.map(({ output }) => output[0]?.text);
    /** @type {(string | undefined)[]} */
    const real = [];
    while (real.length < Number(runs)) real.push((await runReal(program)).lines[0]);
    const missed = real.filter((line) => !ours.includes(line));
    if (missed.length > 0) console.log(`Seed ${seed}:\n${source}\nLoopscope:`, ours, '\nMissed:', missed);
    totals.runs += real.length;
    totals.usual += real.filter((line) => line === ours[0]).length;
    totals.missed += missed.length;
    totals.offered += ours.length;
    totals.seen += ours.filter((line) => real.includes(line)).length;
  }
  console.log(totals);
}

if (host === 'node') await compare(runInNode);
else await withChromium((chromium) => compare((program) => chromium.run(program, { quiet: 150 })));
