// Random programs that mix Node's scheduling APIs and have no race, however slow the machine.
//
// A program is a chain of stages, each of which starts when all that the last one began is over. Ticks, microtasks and
// immediates have one order, so they mix freely. A stage adds only one source whose timing is open: timers, which it
// waits for until all are overdue, or one file operation, or one channel.
import { maybeThrow, MICROTASK_STATEMENTS, withName, Writer } from './writer.mjs';

/** @typedef {import('./writer.mjs').Statement} Statement */

const DEPTH = 3;

const PRELUDE = `
function spin(ms) { const start = Date.now(); while (Date.now() - start < ms); }
function afterTurns(turns, next) { setImmediate(turns > 0 ? () => afterTurns(turns - 1, next) : next); }
process.on('uncaughtException', (error, origin) => console.log(origin, error.message));
process.on('unhandledRejection', (reason) => console.log('unhandled', reason));
process.on('rejectionHandled', () => console.log('handled late'));
process.once('beforeExit', () => setImmediate(() => console.log('one more turn')));
process.on('exit', (code) => console.log('exit', code));`;

const MODULES = { fs: 'fs', events: 'events', timers: 'timers/promises', util: 'util' };

/** @type {Statement[]} */
const STATEMENTS = [
  ...MICROTASK_STATEMENTS,
  (w, depth) => `process.nextTick(${w.callback(depth)});`,
  (w, depth) => `process.nextTick(${w.callback(depth, maybeThrow(w))});`,
  (w, depth) => `queueMicrotask(${w.callback(depth, maybeThrow(w))});`,
  (w, depth) => `setImmediate(${w.callback(depth)});`,
  (w, depth) => `setImmediate(${w.callback(depth, maybeThrow(w))});`,
  (w, depth) => `timers.setImmediate().then(${w.callback(depth)});`,
  (w, depth) => `timers.setImmediate(0, { signal: new AbortController().signal }).then(${w.callback(depth)});`,
  (w, depth) => `util.callbackify(async () => ${w.pick(['0', 'Promise.reject(1)'])})(${w.callback(depth)});`,
  (w, depth) => `util.promisify(process.nextTick)().then(${w.callback(depth)});`,
  (w) => `Promise.reject('${w.name('reason')}');`,
  withName((w, name, depth) => {
    const clear = `() => clearImmediate(${name})`;
    return `${w.pick(['setImmediate', 'process.nextTick'])}(${clear});\nconst ${name} = setImmediate(${w.callback(depth)});`;
  }),
  withName((w, name) => {
    const handle = `() => ${name}.catch(${w.callback(0)})`;
    return `const ${name} = Promise.reject('${name}');\n${w.pick(['setImmediate', 'process.nextTick'])}(${handle});`;
  }),
  withName(
    (w, name, depth) => `const ${name} = new events.EventEmitter();
${name}.${w.pick(['on', 'once'])}('go', ${w.callback(0)});
events.once(${name}, 'go').then(${w.callback(depth)});
${name}.emit('go');
${w.pick(['setImmediate', 'process.nextTick', 'queueMicrotask'])}(() => ${name}.emit('go'));`,
  ),
  withName(
    (w, name, depth) => `const ${name} = new AbortController();
timers.setTimeout(1e6, 0, { signal: ${name}.signal }).catch(${w.callback(depth)});
${name}.signal.addEventListener('abort', ${w.callback(0)});
${name}.abort();`,
  ),
];

/**
 * A timer from a stage. Lists are made in the order of their durations, so that their deadlines cannot cross.
 * @param {Writer} w
 * @param {number} duration
 */
function timer(w, duration) {
  const name = w.name();
  return w.pick([
    () => `setTimeout(${w.callback(DEPTH - 1, maybeThrow(w))}, ${duration});`,
    () => `setTimeout(${w.callback(DEPTH - 1)}, ${duration}).unref();`,
    () => `timers.setTimeout(${duration}).then(${w.callback(DEPTH - 1)});`,
    () => `const ${name} = setInterval(${w.callback(DEPTH - 1, `clearInterval(${name});`)}, ${duration});`,
    () =>
      `setTimeout(() => clearTimeout(${name}), ${duration});\nconst ${name} = setTimeout(${w.callback(0)}, ${duration});`,
  ])();
}

const FILE_CALLS = [
  "readFile('note.txt', 'utf8'",
  "readFile('missing.txt', 'utf8'",
  "appendFile('note.txt', '+'",
  "writeFile('note.txt', 'new'",
  "access('note.txt', 0",
  "readdir('.', 'utf8'",
];

/**
 * Each takes the statement that starts the next stage.
 * @type {((w: Writer, next: string) => string)[]}
 */
const STAGES = [
  (w, next) => `${next}\n${w.block(DEPTH, 4)}`,
  (w, next) =>
    `${next}\n${w.block(DEPTH - 1)}\n${w.repeat(1, 3, (index) => timer(w, index + 1))}\n${w.repeat(0, 2, () => timer(w, 1))}\nspin(5);`,
  (w, next) =>
    `fs.${w.pick(FILE_CALLS)}, (error, result) => {\n${next}\n${w.log('error?.code', 'result')}\n${w.block(DEPTH)}\n${timer(w, 1)}\nspin(3);\n});`,
  (w, next) =>
    `fs.promises.${w.pick(FILE_CALLS)}).catch((error) => error.code).then((result) => {\n${next}\n${w.log('result')}\n${w.block(DEPTH)}\n});`,
  (w, next) => `const { port1, port2 } = new MessageChannel();
port2.on('message', (isLast) => {\n${w.block(DEPTH - 1)}\nif (isLast) port2.close();\n});
port2.on('close', () => {\n${next}\n${w.block(DEPTH - 1)}\n});
${w.repeat(0, 2, () => 'port1.postMessage(false);')}
port1.postMessage(true);`,
];

/**
 * @param {number} seed
 * @returns {import('../record/program-file.mjs').Program}
 */
export function generateNodeProgram(seed) {
  const w = new Writer(seed, STATEMENTS);
  const module = w.below(3) === 0;
  const imports = Object.entries(MODULES).map(([name, path]) =>
    module ? `import ${name} from 'node:${path}';` : `const ${name} = require('node:${path}');`,
  );
  const count = 2 + w.below(3);
  const stages = Array.from({ length: count }, (_, index) => {
    const next = index + 1 < count ? `afterTurns(${2 * DEPTH + 2}, stage${index + 1});` : 'afterTurns(1, () => {});';
    return `function stage${index}() {\n${w.pick(STAGES)(w, next)}\n}`;
  });
  const source = [...imports, PRELUDE, ...stages, 'stage0();'].join('\n');
  return { source, host: 'node', module, files: { 'note.txt': 'milk' }, inputs: [] };
}
