// Times the built command, at a usual size and at ten times that. An argument picks rows by name.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { root } from '../steps/command.mjs';

const ROUNDS = 3;
const COMMAND = path.join(root, 'dist/package/cli/main.js');

/**
 * @param {string} info
 * @param {string} text
 */
const fence = (info, text) => `\`\`\`${info}\n${text}\n\`\`\`\n\n`;

/** @param {number} count */
const printing = (count) => `for (let i = 0; i < ${count}; i++) console.log(i);`;

/** @param {number} count */
const printed = (count) => Array.from({ length: count }, (_, index) => index).join('\n');

/** @param {number} count */
const awaiting = (count) => `async function add(n) { return n + (await n); }
for (let i = 0; i < ${count}; i++) setTimeout(async () => console.log(await add(i)), i);`;

/** @param {number} count */
const exercise = (count) =>
  fence('js loopscope', `console.log('last');\n${printing(count)}`) +
  fence('goal', `${printed(count)}\nlast`) +
  fence('js solution', `queueMicrotask(() => console.log('last'));\n${printing(count)}`);

const EXAMPLE = `Some prose.\n\n${fence('js loopscope', awaiting(3))}${fence('output', '0\n2\n4')}`;

/** @type {[name: string, args: string, usual: number, write: (size: number) => string][]} */
const CASES = [
  ['run, lines of source', 'run', 10, (size) => 'console.log(1);\n'.repeat(size)],
  ['run, printed lines', 'run', 9000, printing],
  ['run --trace, timers', 'run --trace', 300, awaiting],
  ['run --trace --json, timers', 'run --trace --json', 20, awaiting],
  ['run --orders, timers', 'run --orders', 10, awaiting],
  ['link, lines of source', 'link', 100, (size) => 'console.log(1);\n'.repeat(size)],
  ['check, examples', 'check', 30, (size) => EXAMPLE.repeat(size)],
  [
    'check, printed lines',
    'check',
    9000,
    (size) => fence('js loopscope', printing(size)) + fence('output', printed(size)),
  ],
  ['check, lines of an exercise', 'check', 9000, exercise],
];

/**
 * The best milliseconds of a few runs of Node, from its start to its exit.
 * @param {string[]} args
 */
function time(...args) {
  const times = Array.from({ length: ROUNDS }, () => {
    const start = performance.now();
    const { status, stderr } = spawnSync(process.execPath, args, { stdio: ['ignore', 'ignore', 'pipe'] });
    if (status !== 0) throw new Error(`${args.join(' ')} failed: ${stderr}`);
    return performance.now() - start;
  });
  return Math.round(Math.min(...times));
}

const wanted = new RegExp(process.argv[2] ?? '');
const folder = mkdtempSync(path.join(tmpdir(), 'loopscope-bench-'));
try {
  const rows = CASES.filter(([name]) => wanted.test(name)).map(([name, args, usual, write]) => {
    const file = path.join(folder, args === 'check' ? 'page.md' : 'main.js');
    const [small, large] = [usual, 10 * usual].map((size) => {
      writeFileSync(file, write(size));
      return time(COMMAND, ...args.split(' '), file);
    });
    return [name, { usual, ms: small, 'ms at ten times': large }];
  });
  console.log(`Node alone starts in ${time('--eval', '')} ms.`);
  console.table(Object.fromEntries(rows));
} finally {
  rmSync(folder, { recursive: true });
}
