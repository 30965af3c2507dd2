// `npm run bench [WORD...]`: times Loopscope beside its peers in one run. With words, only the programs they name.
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { brotliCompressSync } from 'node:zlib';
import { jsInterpreter, loadLoopscope, loopscope, quickJs } from './contenders.mjs';

/** @typedef {import('./contenders.mjs').Runner} Runner */

const ROUNDS = 5;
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

/** @param {number[]} times Ours, then the peer's. */
function compared([ours = NaN, theirs = NaN]) {
  const milliseconds = (/** @type {number} */ time) => `${time.toPrecision(3)} ms`;
  return [milliseconds(ours), milliseconds(theirs), `${(theirs / ours).toFixed(2)}x`];
}

/** @param {number[][]} pairs */
function meanRatio(pairs) {
  const logarithms = pairs.map(([ours = NaN, theirs = NaN]) => Math.log(theirs / ours));
  return `${Math.exp(logarithms.reduce((sum, each) => sum + each, 0) / pairs.length).toFixed(2)}x`;
}

/**
 * @param {string} group
 * @param {Runner[]} runners
 */
function timeGroup(group, runners) {
  const folder = path.join(here, 'programs', group);
  const names = readdirSync(folder).filter(
    (name) => words.length === 0 || words.some((word) => `${group}/${name}`.includes(word)),
  );
  if (names.length === 0) return;
  printRow(`\n${group}`.padEnd(35), 'Loopscope', 'QuickJS', 'ratio', 'first run', 'QuickJS', 'ratio');
  const results = names.map((name) => {
    const file = path.join(folder, name);
    const warm = race(readFileSync(file, 'utf8'), runners);
    const first = ['loopscope', 'quickjs'].map((contender) =>
      Number(node([path.join(here, 'first-run.mjs'), contender, file])),
    );
    printRow(`  ${path.basename(name, '.js')}`, ...compared(warm), ...compared(first));
    return { warm, first };
  });
  printRow(
    '  geometric mean',
    '',
    '',
    meanRatio(results.map(({ warm }) => warm)),
    '',
    '',
    meanRatio(results.map(({ first }) => first)),
  );
}

async function timeSteps() {
  const source = 'for (let i = 0; i < 1e5; i++) setTimeout(async function tick() { await i; }, i % 50);';
  const run = (await loadLoopscope()).run(source);
  const times = Array.from({ length: 1000 }, (_, index) => {
    const start = performance.now();
    run.at(Math.floor((index / 1000) * run.stepCount), { limit: 50 });
    return performance.now() - start;
  }).sort((a, b) => a - b);
  const [median, worst] = [times[500], times[990]].map((time) => time?.toFixed(3));
  console.log(`\nat(step, { limit: 50 }) in ${run.stepCount} steps: median ${median} ms, 99th percentile ${worst} ms`);
  run.dispose();
}

function printSize() {
  const sizes = ['engine.wasm', 'engine.js'].map(
    (name) => brotliCompressSync(readFileSync(path.join(here, '../../dist/package', name))).length,
  );
  console.log(`The engine, Wasm and glue: ${(sizes.reduce((sum, size) => sum + size) / 1000).toFixed(0)} kB brotli`);
}

const [untraced, traced, peer] = await Promise.all([
  loopscope({ trace: false }),
  loopscope({ trace: true }),
  quickJs(),
]);
for (const group of ['computation', 'jobs']) timeGroup(group, [untraced, peer]);
if (words.length === 0 || words.includes('traced')) {
  printRow('\ntraced'.padEnd(35), 'Loopscope', 'peer', 'ratio');
  printRow('  fib(20), beside JS-Interpreter', ...compared(race(FIB, [traced, await jsInterpreter()])));
  printRow('  ten lines, beside QuickJS', ...compared(race(SNIPPET, [traced, peer], 200)));
  await timeSteps();
  printSize();
}
