// Times Loopscope beside its peers in one run, and ends with the table of goals. With words, it times only the programs
// that they name.
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { jsInterpreter, loadLoopscope, loopscope, quickJs } from './contenders.mjs';
import { weighPlayground, withSite } from './page.mjs';
import { weighEngine } from './sizes.mjs';

/** @typedef {import('./contenders.mjs').Runner} Runner */

const ROUNDS = 5;
const FIRST_RUNS = 3;
const FIB = 'function fib(n) { return n < 2 ? n : fib(n - 1) + fib(n - 2); }\nconsole.log(fib(20));';
const SNIPPET = `async function fetchUser(id) {
  console.log('fetching', id);
  const user = await Promise.resolve({ id, name: 'user ' + id });
  return user.name.toUpperCase();
}
console.log('start');
[1, 2].map(fetchUser).forEach((request) => {
  request.then((name) => console.log('got', name));
});
console.log('end');`;
const MANY_CALLS = `function fib(n) { return n < 2 ? n : fib(n - 1) + fib(n - 2); }
for (let i = 0; i < 16; i++) setTimeout(fib, 0, 20);`;
const MANY_JOBS = 'for (let i = 0; i < 1e5; i++) setTimeout(async function tick() { await i; }, i % 50);';

const here = path.dirname(fileURLToPath(import.meta.url));
const words = process.argv.slice(2);

/** @param {string[]} args */
const node = (args, input = '') => execFileSync(process.execPath, args, { input, encoding: 'utf8' }).trim();

/**
 * The best milliseconds of each runner, over rounds in which they take turns. All must print what Node prints.
 * @param {string} source
 * @param {Runner[]} runners
 */
function race(source, runners, repeats = 1) {
  const expected = node([], source);
  const best = runners.map(() => Infinity);
  for (let round = 0; round < ROUNDS; round++) {
    runners.forEach((run, index) => {
      const start = performance.now();
      for (let repeat = 0; repeat < repeats; repeat++) {
        const printed = run(source);
        if (printed !== expected) throw new Error(`Expected ${expected}, but runner ${index} printed ${printed}`);
      }
      best[index] = Math.min(best[index] ?? Infinity, (performance.now() - start) / repeats);
    });
  }
  return best;
}

/**
 * @param {string} name
 * @param {string[]} cells
 */
function printRow(name, ...cells) {
  console.log(name.padEnd(34) + cells.map((cell) => cell.padStart(12)).join(''));
}

/** @param {number} time */
const milliseconds = (time) => `${time.toPrecision(3)} ms`;
/** @param {number} ratio */
const times = (ratio) => `${ratio.toPrecision(3)}x`;
/** @param {number[]} pair Our time, then the peer's. */
const ratioOf = ([ours = NaN, theirs = NaN]) => theirs / ours;
/** @param {number[]} pair */
const compared = (pair) => [...pair.map(milliseconds), times(ratioOf(pair))];
/** @param {number[]} ratios */
const meanOf = (ratios) => Math.exp(ratios.reduce((sum, ratio) => sum + Math.log(ratio), 0) / ratios.length);

/**
 * @param {string} contender
 * @param {string} file
 */
function timeFirstRun(contender, file) {
  const once = () => Number(node([path.join(here, 'first-run.mjs'), contender, file]));
  return Math.min(...Array.from({ length: FIRST_RUNS }, once));
}

/**
 * Prints a row for each program of a folder, and gives their ratios.
 * @param {string} group
 * @param {Runner[]} runners
 */
function timeGroup(group, runners) {
  const folder = path.join(here, 'programs', group);
  const names = readdirSync(folder).filter(
    (name) => words.length === 0 || words.some((word) => `${group}/${name}`.includes(word)),
  );
  if (names.length > 0) printRow(group, 'Loopscope', 'QuickJS', 'ratio', 'first run', 'QuickJS', 'ratio');
  const results = names.map((name) => {
    const file = path.join(folder, name);
    const warm = race(readFileSync(file, 'utf8'), runners);
    const first = ['loopscope', 'quickjs'].map((contender) => timeFirstRun(contender, file));
    printRow(`  ${path.basename(name, '.js')}`, ...compared(warm), ...compared(first));
    return { warm: ratioOf(warm), first: ratioOf(first) };
  });
  return { warm: results.map(({ warm }) => warm), first: results.map(({ first }) => first) };
}

/** @param {string} source */
async function timeSteps(source) {
  const run = (await loadLoopscope()).run(source);
  const sorted = Array.from({ length: 1000 }, (_, index) => {
    const start = performance.now();
    run.at(Math.floor((index / 1000) * run.stepCount), { limit: 50 });
    return performance.now() - start;
  }).sort((a, b) => a - b);
  run.dispose();
  return `${milliseconds(sorted[500] ?? NaN)}, and ${milliseconds(sorted[990] ?? NaN)} at the 99th percentile`;
}

/** @param {number[]} ratios */
const summarized = (ratios) => `${times(meanOf(ratios))}, and the least is ${times(Math.min(...ratios))}`;
/** @param {number[]} pair */
const against = (pair) => `${times(ratioOf(pair))} (${pair.map(milliseconds).join(' against ')})`;
/** @param {string} source */
const bytesPerStep = (source) => Math.round(Number(node([path.join(here, 'trace-memory.mjs'), source])));
/** @param {number} bytes */
const kilobytes = (bytes) => `${Math.round(bytes / 1000)} kB`;

async function describePlayground() {
  const { page, engine } = await withSite(weighPlayground);
  return `${kilobytes(page + engine())}, of which ${kilobytes(page)} is not Wasm`;
}

const [untraced, traced, peer] = await Promise.all([
  loopscope({ trace: false }),
  loopscope({ trace: true }),
  quickJs(),
]);
const computation = timeGroup('computation', [untraced, peer]);
const jobs = timeGroup('jobs', [untraced, peer]);

/** @type {[string, string, () => string | Promise<string>][]} */
const GOALS = [
  ['Computation, beside QuickJS', '2x, least 1x', () => summarized(computation.warm)],
  ['  on a first run', '', () => summarized(computation.first)],
  ['Promise jobs, beside QuickJS', '4x', () => summarized(jobs.warm)],
  ['  on a first run', '', () => summarized(jobs.first)],
  ['fib(20) traced, beside JS-Interpreter', '50x', async () => against(race(FIB, [traced, await jsInterpreter()], 10))],
  ['Ten lines traced, beside QuickJS', '1x', () => against(race(SNIPPET, [traced, peer], 1000))],
  ['at(step), in a million steps of calls', '1 ms', () => timeSteps(MANY_CALLS)],
  ['  of timers and microtasks', '1 ms', () => timeSteps(MANY_JOBS)],
  ['Memory for a step, of calls', '32 bytes', () => `${bytesPerStep(MANY_CALLS)} bytes`],
  ['  of timers and microtasks', '32 bytes', () => `${bytesPerStep(MANY_JOBS)} bytes`],
  ['The engine, Wasm and glue, in brotli', '400 kB', () => kilobytes(weighEngine())],
  ['The playground, all that it loads', '600 kB', describePlayground],
];

if (words.length === 0) {
  console.log(`\n${'measure'.padEnd(42)}${'goal'.padEnd(14)}result`);
  for (const [measure, goal, take] of GOALS) console.log(measure.padEnd(42) + goal.padEnd(14) + (await take()));
}
