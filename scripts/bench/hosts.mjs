// Times each host API and each question about a run, at a usual size and at ten times that. An argument picks rows by
// name.
import { readFileSync } from 'node:fs';
import { loadLoopscope } from './contenders.mjs';

/** @typedef {import('../../bindings/types.ts').Run} Run */

const ROUNDS = 3;
// Ten times the size may take this many times as long, for the sake of caches and the collector.
const LINEAR = 25;

const engine = await loadLoopscope();
const wanted = new RegExp(process.argv[2] ?? '', 'i');

/**
 * The least processor time of a few rounds, in milliseconds.
 * @param {() => unknown} work
 */
function time(work) {
  let best = Infinity;
  for (let round = 0; round < ROUNDS; round++) {
    const [start, startUsage] = [performance.now(), process.cpuUsage()];
    work();
    const { user, system } = process.cpuUsage(startUsage);
    // The processor time counts the threads that compile Wasm, and the clock counts other programs.
    best = Math.min(best, performance.now() - start, (user + system) / 1000 || Infinity);
  }
  return best;
}

/**
 * @param {string} name
 * @param {number} size
 * @param {((size: number) => number)[]} columns Each gives the time for a size.
 */
function printRow(name, size, columns) {
  if (!wanted.test(name)) return;
  const cells = columns.map((measure) => {
    const [large, usual] = [measure(size * 10), measure(size)];
    const mark = large > usual * LINEAR ? '!' : ' ';
    return `${usual.toFixed(2).padStart(8)}${large.toFixed(1).padStart(8)}${(large / usual).toFixed(0).padStart(5)}x${mark}`;
  });
  console.log(name.padEnd(40) + String(size).padStart(6) + cells.join(''));
}

/**
 * @param {string} source
 * @param {number} size
 * @param {import('../../bindings/types.ts').RunOptions} options
 */
function runToEnd(source, size, options) {
  const run = engine.run(`const N = ${size};\n${source}`, { ...options, limits: { work: Infinity } });
  const failure = run.diagnosis?.message ?? run.output.find(({ kind }) => kind === 'uncaught')?.text;
  if (failure) throw new Error(failure);
  return run;
}

console.log('Milliseconds at N, at 10 N, and the growth, with ! where that is worse than linear.');
console.log(`${'N'.padStart(46)}${'untraced'.padStart(22)}${'traced'.padStart(23)}`);
for (const section of readFileSync(new URL('host-snippets.txt', import.meta.url), 'utf8')
  .split(/^## /m)
  .slice(1)) {
  const [heading = '', ...lines] = section.split('\n');
  const [name = '', hosts = '', size] = heading.split(' | ');
  for (const host of /** @type {('browser' | 'node')[]} */ (hosts.split(' '))) {
    printRow(
      `${name} (${host})`,
      Number(size),
      [false, true].map((trace) => (n) => time(() => runToEnd(lines.join('\n'), n, { host, trace }).dispose())),
    );
  }
}

const ASKED_ABOUT = `const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
const results = [];
async function work(id) { await sleep(id % 100); results.push({ id }); }
let chain = Promise.all(Array.from({ length: N }, (_, id) => work(id)));
for (let i = 0; i < N; i++) chain = chain.then(() => i);
chain.then((last) => console.log(last));`;

/** @type {Record<string, (run: Run, step: number) => unknown>} */
const QUESTIONS = {
  at: (run, step) => run.at(step, { limit: 50 }),
  why: (run, step) => run.why(step),
  variables: (run, step) => run.variables(step),
  find: (run, step) => run.find(step, { line: 3 }),
  timeline: (run, step) => run.timeline({ to: step }),
  promises: (run, step) => run.promises(step, { limit: 50 }),
  moments: (run, step) => run.findMoment(run.nameMoment(step)),
};
for (const [name, ask] of Object.entries(QUESTIONS)) {
  printRow(`${name}, at ten steps`, 500, [
    (size) => {
      const run = runToEnd(ASKED_ABOUT, size, {});
      const steps = Array.from({ length: 10 }, (_, index) => Math.floor((run.stepCount * (index + 0.9)) / 10));
      const taken = time(() => steps.map((step) => ask(run, step)));
      run.dispose();
      return taken;
    },
  ]);
}

const RACING = `for (const name of 'abc') fetch('/' + name).then(() => console.log(name));
(async () => { for (let i = 0; i < N; i++) await null; })();`;
printRow('orders', 500, [(size) => time(() => engine.orders(`const N = ${size};\n${RACING}`))]);
