// Programs that ask for too much, each with how it must end: the name of the error that it throws, the `limit` of its
// diagnosis, or its outcome. Where either is right, as memory may run out before work, there are two.

/** @typedef {{ name: string, source: string, ending: string, host: 'browser' | 'node' }} Excess */

const MANY = 100_000;
const WORK_OR_MEMORY = 'work memory';
const LIST = 'let list = null; for (let i = 0; i < 1e6; i++) list = { next: list };';
const NESTED_ARRAY = 'let list = []; for (let i = 0; i < 1e6; i++) list = [list];';
const NODE_WORKER = "const { Worker } = require('node:worker_threads');";
/** @param {string} script */
const workerOf = (script) => `new Worker(URL.createObjectURL(new Blob([${JSON.stringify(script)}])))`;

/** @type {Record<string, [source: string, ending: string]>} */
const SOURCES = {
  'closed brackets': ['['.repeat(MANY) + ']'.repeat(MANY), 'source'],
  'unclosed brackets': ['('.repeat(MANY), 'source syntax-error'],
  'closed blocks': ['{'.repeat(MANY) + '}'.repeat(MANY), 'source'],
  'unclosed templates': ['`${'.repeat(MANY), 'source syntax-error'],
  'nested arrows': [`${'(a) => '.repeat(MANY)}1`, 'source'],
  'a chain of sums': [`1${' + 1'.repeat(MANY * 2)}`, 'source'],
  'a chain of powers': [`1${' ** 1'.repeat(MANY * 2)}`, 'source'],
  'a chain of negations': [`${'!'.repeat(MANY * 9)}1`, 'source'],
  'a chain of calls': [`f${'.a()'.repeat(MANY * 2)}`, 'source'],
  'a chain of commas': [`1${',1'.repeat(MANY * 5)}`, 'finished source'],
  'line comments': ['//\n'.repeat(MANY * 3), 'finished'],
  'block comments in an expression': [`1 ${'/**/'.repeat(MANY * 2)} + 1`, 'finished'],
  'a megabyte of statements': ['0;'.repeat(MANY * 5), 'finished source'],
  'a megabyte of functions': ['(a=>[a])(1);'.repeat(MANY * 0.8), 'finished source'],
  'a source that is too long': [' '.repeat(2 ** 20 + 1), 'source'],
};

/** @type {typeof SOURCES} */
const IN_BOTH_HOSTS = {
  'plain recursion': ['(function f() { f(); })();', 'RangeError'],
  'recursion through a getter': ['({ get a() { return this.a; } }).a;', 'RangeError'],
  'recursion through a proxy': ['const p = new Proxy({}, { get: () => p.a }); p.a;', 'RangeError'],
  'a chain of proxies': ['let p = {}; for (let i = 0; i < 1e5; i++) p = new Proxy(p, {}); p.a;', 'RangeError'],
  'a chain of bound functions': [
    'let f = () => 1; for (let i = 0; i < 1e5; i++) f = f.bind(); f();',
    'finished RangeError memory',
  ],
  'recursion through toString': ['String({ toString() { return `${this}`; } });', 'RangeError'],
  'recursion through sort': ['(function f() { [1, 2].sort(f); })();', 'RangeError'],
  'recursion through toJSON': ['JSON.stringify({ toJSON() { return JSON.stringify(this); } });', 'RangeError'],
  'recursion through a reviver': ["(function f() { JSON.parse('1', f); })();", 'RangeError'],
  'deep JSON text': ["JSON.parse('['.repeat(1e5) + ']'.repeat(1e5));", 'finished'],
  'recursion through generators': ['function* g() { yield* g(); } g().next();', 'RangeError'],
  'an endless thenable': ['const t = { then(resolve) { resolve(t); } }; Promise.resolve(t);', 'work'],
  'recursion through dispatchEvent': [
    "const t = new EventTarget(); t.addEventListener('a', () => t.dispatchEvent(new Event('a'))); t.dispatchEvent(new Event('a'));",
    'RangeError',
  ],
  'a catastrophic pattern': ["/(a+)+$/.test('a'.repeat(50) + '!');", 'work'],
  'a pattern that backtracks far': ["/(a|b)*c/.test('ab'.repeat(2 ** 24));", `${WORK_OR_MEMORY} RangeError`],
  'huge strings in a loop': ["for (;;) 'x'.repeat(2 ** 28).at(-1);", WORK_OR_MEMORY],
  'a string that doubles': ["for (let s = 'x'; ; ) s += s;", 'RangeError'],
  'reading ropes that stand for gigabytes': [
    "let s = 'é€'; for (let i = 0; i < 27; i++) s += s; console.log((s + 'a')[7] + (s + 'b')[7] + (s + 'c')[7]);",
    'memory',
  ],
  'a long chain of prototypes': [
    'let o = {}; for (let i = 0; i < 2e5; i++) o = Object.create(o); for (;;) o[0];',
    WORK_OR_MEMORY,
  ],
  'promises that nothing keeps': ['for (;;) new Promise(() => {});', 'work'],
  'a huge replacement': ["'x'.repeat(1e5).replaceAll('x', '$`');", `${WORK_OR_MEMORY} RangeError`],
  'a huge split': ["'x'.repeat(2 ** 26).split('');", WORK_OR_MEMORY],
  'filling the longest array': ['new Array(2 ** 32 - 1).fill(0);', `${WORK_OR_MEMORY} RangeError`],
  'joining the longest array': ['new Array(2 ** 32 - 1).join();', `${WORK_OR_MEMORY} RangeError`],
  'searching the longest array': ['new Array(2 ** 32 - 1).includes(1);', 'finished work'],
  'sorting the longest array': ['new Array(2 ** 32 - 1).sort();', 'finished work'],
  'stringifying the longest array': ['JSON.stringify(new Array(2 ** 32 - 1));', `${WORK_OR_MEMORY} RangeError`],
  'an array that grows': ['for (const a = []; ; ) a.push(1.5);', WORK_OR_MEMORY],
  'a map that grows': ['for (let m = new Map(), i = 0; ; ) m.set(i++, {});', WORK_OR_MEMORY],
  'an object that grows': ["for (let o = {}, i = 0; ; ) o['k' + i++] = i;", WORK_OR_MEMORY],
  'huge buffers': ['for (const a = []; ; ) a.push(new Float64Array(2 ** 23));', WORK_OR_MEMORY],
  'a huge power': ['3n ** 500_000_000n;', WORK_OR_MEMORY],
  'a power past the longest BigInt': ['2n ** 2_000_000_000n;', 'RangeError'],
  'a huge BigInt as text': ['String((1n << 50_000_000n) - 1n);', 'work'],
  'functions from text': ["for (let i = 0; ; ) new Function('return ' + i++);", WORK_OR_MEMORY],
  'long functions from text': ["for (const text = '0;'.repeat(1e5); ; ) new Function(text);", WORK_OR_MEMORY],
  'errors with stacks': ['for (;;) try { null.a; } catch (error) { error.stack; }', 'work'],
  'a flood of output': ['for (;;) console.log(1);', 'output'],
  'a flood of long output': ["for (const line = 'x'.repeat(1e7); ; ) console.log(line);", 'output'],
  'a flood of timers': ['for (;;) setTimeout(() => {}, 5);', WORK_OR_MEMORY],
  'timers that double': ['(function f() { setTimeout(f); setTimeout(f); })();', WORK_OR_MEMORY],
  'a flood of microtasks': ['for (;;) queueMicrotask(() => {});', WORK_OR_MEMORY],
  'microtasks that double': [
    '(function f() { Promise.resolve().then(f); Promise.resolve().then(f); })();',
    WORK_OR_MEMORY,
  ],
  'a flood of promises': ['for (let p = new Promise(() => {}); ; ) p = p.then(() => {});', WORK_OR_MEMORY],
  'a flood of rejections': ['for (;;) Promise.reject(1);', WORK_OR_MEMORY],
  'a flood of messages': ['const c = new MessageChannel(); for (;;) c.port1.postMessage(1);', WORK_OR_MEMORY],
  'a flood of long messages': [
    "const c = new MessageChannel(); for (const text = 'x'.repeat(1e7); ; ) c.port1.postMessage(text);",
    WORK_OR_MEMORY,
  ],
  'a flood of channels': ['for (;;) new MessageChannel();', WORK_OR_MEMORY],
  'a flood of listeners': ["for (const t = new EventTarget(); ; ) t.addEventListener('a', () => {});", WORK_OR_MEMORY],
  'a flood of requests': ["for (;;) fetch('https://example.com/a');", WORK_OR_MEMORY],
  'printing a deep list': [`${LIST} console.log(list);`, 'finished'],
  'printing all of a deep list': [`${LIST} console.dir(list, { depth: null });`, 'finished RangeError'],
  'stringifying a deep list': [`${LIST} JSON.stringify(list);`, 'RangeError'],
  'cloning a deep list': [`${LIST} structuredClone(list);`, 'RangeError'],
  'collecting a deep list': [`${LIST} for (let i = 0; i < 5e6; i++) [i];`, 'finished'],
  'joining a deep array': [`${NESTED_ARRAY} String(list);`, 'RangeError'],
  'flattening a deep array': [`${NESTED_ARRAY} list.flat(Infinity);`, 'RangeError'],
  'printing a wide graph': [
    'let a = []; for (let i = 0; i < 40; i++) a = [a, a]; console.log(JSON.stringify(a));',
    `${WORK_OR_MEMORY} RangeError`,
  ],
};

/** @type {typeof SOURCES} */
const IN_THE_BROWSER = {
  'a flood of workers': [`for (;;) ${workerOf('')};`, 'agents'],
  'workers that make workers': [
    "const url = URL.createObjectURL(new Blob(['onmessage = ({ data }) => new Worker(data).postMessage(data);'])); new Worker(url).postMessage(url);",
    'agents',
  ],
  'a flood from a worker': [`${workerOf('for (;;) postMessage(1);')}.onmessage = () => {};`, WORK_OR_MEMORY],
  'workers that spin': [`for (let i = 0; i < 30; i++) ${workerOf('for (;;);')};`, 'work'],
  'workers that hoard': [
    `for (let i = 0; i < 30; i++) ${workerOf('const a = []; setInterval(() => a.push(new Uint8Array(1e6)));')};`,
    WORK_OR_MEMORY,
  ],
  'a flood of elements': ["for (;;) document.body.append(document.createElement('p'));", WORK_OR_MEMORY],
  'a deep page': ["for (let e = document.body; ; ) e = e.appendChild(document.createElement('b'));", WORK_OR_MEMORY],
  'markup that doubles': [
    "document.body.innerHTML = '<p>a'; for (;;) document.body.innerHTML += document.body.innerHTML;",
    WORK_OR_MEMORY,
  ],
  'a big page in each frame': [
    "document.body.innerHTML = '<p>a'.repeat(1e4); (function f() { document.body.firstChild.textContent++; requestAnimationFrame(f); })();",
    WORK_OR_MEMORY,
  ],
  'a flood of iframes': ["for (;;) document.body.append(document.createElement('iframe'));", 'agents'],
  'an observer that feeds itself': [
    'new MutationObserver(() => document.body.id++).observe(document.body, { attributes: true }); document.body.id = 1;',
    'work',
  ],
  'storage that grows': [
    "for (let i = 0; ; ) localStorage.setItem(i++, 'x'.repeat(1e4));",
    `QuotaExceededError ${WORK_OR_MEMORY}`,
  ],
};

/** @type {typeof SOURCES} */
const IN_NODE = {
  'a flood of ticks': ['for (;;) process.nextTick(() => {});', WORK_OR_MEMORY],
  'ticks that double': ['(function f() { process.nextTick(f); process.nextTick(f); })();', WORK_OR_MEMORY],
  'a flood of immediates': ['for (;;) setImmediate(() => {});', WORK_OR_MEMORY],
  'a flood of workers': [`${NODE_WORKER} for (;;) new Worker('', { eval: true });`, 'agents'],
  'a flood of output from a worker': [
    `${NODE_WORKER} new Worker('for (;;) console.log(1);', { eval: true });`,
    `output ${WORK_OR_MEMORY}`,
  ],
  'a flood of contexts': ["for (;;) require('node:vm').runInNewContext('1');", 'agents'],
  'recursion through emit': [
    "const e = new (require('node:events'))(); e.on('a', () => e.emit('a')); e.emit('a');",
    'RangeError',
  ],
  'files that grow': [
    "for (let i = 0; ; ) require('node:fs').writeFileSync(`${i++}`, 'x'.repeat(1e6));",
    WORK_OR_MEMORY,
  ],
  'comparing a deep list': [
    `${LIST} require('node:util').isDeepStrictEqual(list, { next: list });`,
    'RangeError finished',
  ],
};

/**
 * @param {typeof SOURCES} table
 * @param {Excess['host'][]} hosts
 * @returns {Excess[]}
 */
const listed = (table, hosts) =>
  Object.entries(table).flatMap(([name, [source, ending]]) =>
    hosts.map((host) => ({ name, host, ending, source: `console.log('before');\n${source}` })),
  );

export const EXCESSES = [
  ...listed(SOURCES, ['browser']),
  ...listed(IN_BOTH_HOSTS, ['browser', 'node']),
  ...listed(IN_THE_BROWSER, ['browser']),
  ...listed(IN_NODE, ['node']),
];

/**
 * One word of those that `ending` lists.
 * @param {import('loopscope').RunSummary} run
 */
export function endingOf({ outcome, diagnosis, output }) {
  // The fault of the engine itself has no file.
  if (outcome === 'limit') return diagnosis?.file ? String(diagnosis.limit) : 'fault';
  const uncaught = outcome === 'syntax-error' ? undefined : output.find(({ kind }) => kind === 'uncaught');
  return /\w+Error/.exec(uncaught?.text ?? '')?.[0] ?? outcome;
}
