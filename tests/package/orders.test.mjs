import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { load } from 'loopscope';
import { ordersWithTypes } from 'loopscope/typescript';
import { generateRacyProgram } from '../../scripts/generate/racy-programs.mjs';
import { runInNode } from '../../scripts/record/node.mjs';

const engine = await load();

const files = {
  'a.txt': 'old',
  'b.txt': 'b',
  'echo.js': "onmessage = ({ data }) => postMessage(data); postMessage('ready');",
  'print.js': "console.log('worker');",
  'echo.cjs': `const { parentPort: port } = require('node:worker_threads');
    port.once('message', (data) => port.postMessage(data)).postMessage('ready');`,
  'print.cjs': "console.log('a'); console.log('b'); require('node:worker_threads').parentPort.postMessage(0);",
  'slow.txt': { body: '', delay: 12 },
  'quick.txt': { body: '', delay: 10 },
  'both.js': "new BroadcastChannel('x').postMessage(0); postMessage(0);",
  'post.cjs': "require('node:worker_threads').parentPort.postMessage(0);",
  'throw.cjs': "require('node:worker_threads').parentPort.postMessage(0); throw new Error('no');",
};
const CLASSIC = 'setTimeout(<timeout>); setImmediate(<immediate>);';

/** `<word>` stands for a callback that prints the word. */
const expand = (code) => code.replace(/<(\w+)>/g, "() => console.log('$1')");
const textOf = ({ output }) => output.flatMap(({ kind, text }) => (kind === 'note' ? [] : text)).join(' ');
const search = (code, options) => engine.orders(expand(code), { files, ...options });

function withRun(source, options, read) {
  const run = engine.run(source, options);
  const result = read(run);
  run.dispose();
  return result;
}

/** Each row has a program, its default order, and then all its others. */
function testOrders(host, rows) {
  for (const [name, [code, usual, ...others]] of Object.entries(rows)) {
    test(name, () => {
      const { orders, complete, random } = search(code, { host });
      const [first, ...rest] = orders.map(textOf);
      assert.deepEqual([first, rest.sort(), complete, random], [usual, others.sort(), true, false]);
      for (const order of orders) {
        const output = withRun(expand(code), { host, files, schedule: order.schedule }, (run) => run.output);
        assert.deepEqual(output, order.output);
      }
    });
  }
}

describe('in Node', () => {
  const fs = "const fs = require('node:fs');";
  testOrders('node', {
    'a zero timer races an immediate': [CLASSIC, 'immediate timeout', 'timeout immediate'],
    'a 2 ms timer does not': ['setTimeout(<timeout>, 2); setImmediate(<immediate>);', 'immediate timeout'],
    'the first print gives a 4 ms timer time': [
      "setTimeout(<timeout>, 4); setImmediate(<immediate>); console.log('end');",
      'end timeout immediate',
      'end immediate timeout',
    ],
    'but not a 10 ms one': [
      "setTimeout(<timeout>, 10); setImmediate(<immediate>); console.log('end');",
      'end immediate timeout',
    ],
    'from a timer the immediate always wins': [`setTimeout(() => { ${CLASSIC} }, 20);`, 'immediate timeout'],
    'from an immediate it need not': [`setImmediate(() => { ${CLASSIC} });`, 'immediate timeout', 'timeout immediate'],
    'a timer can land anywhere in a chain of immediates': [
      "setTimeout(<t>); setImmediate(() => { console.log('a'); setImmediate(<b>); });",
      'a t b',
      'a b t',
      't a b',
    ],
    'timers 1 ms apart race': ['setTimeout(<two>, 2); setTimeout(<one>, 1);', 'one two', 'two one'],
    'timers 2 ms apart do not': ['setTimeout(<three>, 3); setTimeout(<one>, 1);', 'one three'],
    'equal timers keep their order': ['setTimeout(<a>, 5); setTimeout(<b>, 5); setTimeout(<c>, 5);', 'a b c'],
    'equal timers may fall in different passes': [
      'setTimeout(() => setImmediate(<immediate>), 10); setTimeout(<timer>, 10);',
      'timer immediate',
      'immediate timer',
    ],
    'a timer that is not ref’d may never run': ['setImmediate(() => setTimeout(<late>).unref());', '', 'late'],
    'two reads finish in either order': [`${fs} fs.readFile('a.txt', <a>); fs.readFile('b.txt', <b>);`, 'a b', 'b a'],
    'a read races a short timer': [
      `${fs} fs.readFile('a.txt', <read>); setTimeout(<timer>);`,
      'timer read',
      'read timer',
    ],
    'but not a long one': [`${fs} fs.readFile('a.txt', <read>); setTimeout(<timer>, 10);`, 'read timer'],
    'a stat races a port': [
      `${fs} const { port1, port2 } = new MessageChannel(); fs.stat('a.txt', <stat>); port2.once('message', <port>); port1.postMessage(0);`,
      'stat port',
      'port stat',
    ],
    'a read does not race an immediate': [
      `${fs} fs.readFile('a.txt', <read>); setImmediate(<immediate>);`,
      'immediate read',
    ],
    'a read races a write to its file': [
      `${fs} fs.writeFile('a.txt', 'new', () => {}); fs.readFile('a.txt', 'utf8', (_, text) => console.log(text));`,
      'new',
      '',
      'old',
    ],
  });
});

describe('in the browser', () => {
  testOrders('browser', {
    'zero timers and messages keep their order': [
      'setTimeout(<a>); onmessage = <b>; postMessage(0); setTimeout(<c>);',
      'a b c',
    ],
    'a frame races a timer': ['setTimeout(<timer>); requestAnimationFrame(<frame>);', 'timer frame', 'frame timer'],
    'but not a distant one': ['setTimeout(<timer>, 40); requestAnimationFrame(<frame>);', 'frame timer'],
    'nor one that it sets': [
      'requestAnimationFrame(() => { setTimeout(<timer>); requestAnimationFrame(<frame>); });',
      'timer frame',
    ],
    'the parser races a zero timer': [
      "setTimeout(<timer>); addEventListener('DOMContentLoaded', <loaded>);",
      'timer loaded',
      'loaded timer',
    ],
    'a fetch races a frame': [
      "fetch('a.txt').then(<reply>); requestAnimationFrame(<frame>);",
      'frame reply',
      'reply frame',
    ],
    'the parser races a short timer': ['setTimeout(<timer>, 3); onload = <load>;', 'load timer', 'timer load'],
    'a fetch never beats a zero timer': ["fetch('a.txt').then(<reply>); setTimeout(<timer>);", 'timer reply'],
    'two fetches in a row can be slower than one can': [
      "fetch('a.txt').then(() => fetch('b.txt')).then(<reply>); setTimeout(<timer>, 50);",
      'reply timer',
      'timer reply',
    ],
    'a timer that a reply clears might have run': [
      "const id = setTimeout(<timeout>, 20); fetch('a.txt').then(() => clearTimeout(id));",
      '',
      'timeout',
    ],
    'three fetches finish in any order': [
      "for (const name of 'abc') fetch('https://example.test/' + name).then(() => console.log(name));",
      ...['a b c', 'a c b', 'b a c', 'b c a', 'c a b', 'c b a'],
    ],
    'unless their delays are set': ["fetch('slow.txt').then(<slow>); fetch('quick.txt').then(<quick>);", 'quick slow'],
    'or their order is never seen': ["Promise.all([fetch('a.txt'), fetch('b.txt')]).then(<both>);", 'both'],
    'three replies with their bodies are searched to the end': [
      "Promise.all([1, 2, 3].map(() => fetch('a.txt').then((response) => response.text()))).then(<all>);",
      'all',
    ],
    'a slow task lets a short timer in': [
      'setTimeout(() => { setTimeout(<timer>, 1); setTimeout(() => setTimeout(<nested>)); }, 50);',
      'nested timer',
      'timer nested',
    ],
    'a nested timer may be late': [
      'setTimeout(() => setTimeout(<nested>, 10), 10); setTimeout(<single>, 21);',
      'nested single',
      'single nested',
    ],
    'but is never early': [
      'setTimeout(() => setTimeout(<nested>, 10), 10); setTimeout(<single>, 20);',
      'single nested',
    ],
  });

  test('another reading of the clock is not another order', () => {
    const code = "console.time(); Promise.all([fetch('a.txt'), fetch('b.txt')]).then(() => console.timeEnd());";
    assert.equal(search(code).orders.length, 1);
  });

  test('a schedule survives a new input', () => {
    const source = expand("fetch('a.txt').then(<a>); fetch('b.txt').then(<b>); onclick = () => fetch('c').then(<c>);");
    const options = { files, html: '<button>Go</button>' };
    const [, { schedule }] = engine.orders(source, options).orders;
    const inputs = [{ type: 'click', target: 'button' }];
    assert.equal(withRun(source, { ...options, inputs, schedule }, textOf), 'b a c');
  });
});

describe('with workers', () => {
  const whenReady = (code) => `const w = new Worker('echo.js'); w.onmessage = () => { ${code} };`;
  testOrders('browser', {
    'either of two may start first': [
      "new Worker('echo.js').onmessage = <a>; new Worker('echo.js').onmessage = <b>;",
      'a b',
      'b a',
    ],
    'one worker’s messages keep their order': [
      "const w = new Worker('echo.js'); w.onmessage = (e) => console.log(e.data); [1, 2, 3].map((n) => w.postMessage(n));",
      'ready 1 2 3',
    ],
    'a reply races a 1 ms timer': [
      whenReady('w.onmessage = <reply>; w.postMessage(0); setTimeout(<timer>, 1);'),
      'reply timer',
      'timer reply',
    ],
    'but not a zero one': [whenReady('w.onmessage = <reply>; w.postMessage(0); setTimeout(<timer>);'), 'timer reply'],
    'a worker’s output races the page’s': [
      "new Worker('print.js'); setTimeout(<page>, 15);",
      'page worker',
      'worker page',
    ],
    'a worker may get a message out before it is terminated': [
      "const w = new Worker('echo.js'); w.onmessage = <ready>; setTimeout(() => w.terminate(), 15);",
      '',
      'ready',
    ],
    'a broadcast races a zero timer': [
      "new BroadcastChannel('x').onmessage = <news>; new BroadcastChannel('x').postMessage(0); setTimeout(<timer>);",
      'timer news',
      'news timer',
    ],
    'a worker’s message usually overtakes its broadcast': [
      "new BroadcastChannel('x').onmessage = <news>; new Worker('both.js').onmessage = <direct>;",
      'direct news',
      'news direct',
    ],
  });

  const start = (file) => `const w = new (require('node:worker_threads').Worker)('./${file}');`;
  testOrders('node', {
    'a start does not race a distant timer': [
      `${start('print.cjs')} w.on('online', <up>); setTimeout(<timer>, 200);`,
      'up a b timer',
    ],
    'a worker is online before its first message': [
      `${start('post.cjs')} w.on('online', <up>).on('message', <m>).on('exit', <exit>);`,
      'up m exit',
    ],
    'a message usually comes before the error that follows it': [
      `${start('throw.cjs')} w.on('message', <m>).on('error', <error>);`,
      'm error',
      'error m',
    ],
    'a message can overtake a line': [`${start('print.cjs')} w.on('message', <m>);`, 'a m b', 'a b m'],
    'a reply races an immediate': [
      `${start('echo.cjs')} w.once('message', () => { w.on('message', <reply>).postMessage(0); setImmediate(<immediate>); });`,
      'immediate reply',
      'reply immediate',
    ],
    'a worker may get a message out before the process exits': [
      `${start('echo.cjs')} w.on('message', <ready>); setTimeout(process.exit, 20);`,
      '',
      'ready',
    ],
  });

  test('threads that share memory are never certain', () => {
    const source =
      "new (require('node:worker_threads').Worker)('', { eval: true, workerData: new SharedArrayBuffer(4) });";
    assert.equal(engine.orders(source, { host: 'node' }).complete, false);
  });
});

test('an order says where it parts from the default, and why', () => {
  const [usual, { parting, schedule }] = search(CLASSIC, { host: 'node' }).orders;
  const originAt = (step, options) =>
    withRun(expand(CLASSIC), { host: 'node', ...options }, (run) => [run.at(step).kind, run.at(step).running.origin]);
  assert.deepEqual([usual.schedule, usual.parting], [[], undefined]);
  assert.deepEqual(originAt(parting.step, { schedule }), ['start', 'setTimeout']);
  assert.deepEqual(originAt(parting.defaultStep), ['start', 'setImmediate']);
  assert.match(parting.reason, /`setTimeout`.* comes before .*`setImmediate`.*clock/);
});

test('a complete search of five fetches has every permutation', () => {
  const { orders } = search("for (const name of 'abcde') fetch('a.txt').then(() => console.log(name));");
  assert.equal(orders.length, 120);
});

test('thousands of timers in order are no race', () => {
  for (const host of ['browser', 'node']) {
    const { orders, complete } = search('for (let i = 0; i < 3000; i++) setTimeout(() => console.log(i), i);', {
      host,
    });
    assert.deepEqual([orders.length, complete], [1, true], host);
  }
});

test('randomness is reported only if it is used', () => {
  assert.equal(search('console.log(Math.random() < 2)').random, true);
  assert.equal(search('if (false) Math.random()').random, false);
});

test('a stale entry is ignored, and an impossible time is brought within the real ones', () => {
  const source = expand("fetch('a.txt').then(<reply>); setTimeout(<timer>, 20); setTimeout(<far>, 100);");
  const [, { schedule }] = engine.orders(source, { files }).orders;
  const runWith = (change) => withRun(source, { files, schedule: [{ ...schedule[0], ...change }] }, textOf);
  for (const stale of [{ line: 9 }, { occurrence: 2 }, { choice: 'other' }, { file: 'other.js' }, { agent: 1 }])
    assert.equal(runWith(stale), 'reply timer far');
  assert.equal(runWith({ delay: 1e300 }), 'timer reply far');
});

test('a malformed schedule is a clear error', () => {
  const entry = { choice: 'reply', line: 1, column: 1, occurrence: 1, delay: 1 };
  const runWith = (schedule) => () => engine.run('', { schedule });
  assert.throws(runWith('first'), /^TypeError: options.schedule must be an array/);
  assert.throws(runWith([0]), /^TypeError: options.schedule\[0\] must be a plain object/);
  assert.throws(runWith([{ ...entry, occurrence: 0 }]), /schedule\[0\].occurrence must be a whole number, 1 or more/);
  assert.throws(runWith([entry, { ...entry, delay: undefined }]), /schedule\[1\].delay must be a number/);
});

test('past its budget the search gives what it has found', () => {
  const source = "for (let i = 0; i < 12; i++) fetch('a.txt').then(() => console.log(i));";
  const { orders, complete } = engine.orders(source, { files });
  assert.deepEqual([complete, orders.length > 10], [false, true]);
  assert.equal(new Set(orders.map(textOf)).size, orders.length);
  assert.deepEqual(engine.orders(source, { files }).orders, orders);
});

test('the search ends even if the program has no limit', () => {
  const { orders, complete } = engine.orders('console.log(1); for (;;);', { limits: { work: Infinity } });
  assert.deepEqual([orders.map(textOf), orders[0].outcome, complete], [['1'], 'limit', false]);
});

test('TypeScript is searched too', async () => {
  const { orders } = await ordersWithTypes(engine, `let n: number; ${expand(CLASSIC)}`, { host: 'node' });
  assert.equal(orders.length, 2);
});

const generated = (host, length) => Array.from({ length }, (_, seed) => generateRacyProgram(host, seed));

test('in generated programs, each schedule gives its own order, traced or not', () => {
  let raceCount = 0;
  for (const { source, ...options } of [...generated('node', 40), ...generated('browser', 40)]) {
    const { orders } = engine.orders(source, options);
    const texts = orders.map(textOf);
    assert.equal(new Set(texts).size, texts.length, source);
    for (const trace of [true, false]) {
      const replayed = orders.map(({ schedule }) => withRun(source, { ...options, schedule, trace }, textOf));
      assert.deepEqual(replayed, texts, source);
    }
    assert.ok(
      orders.slice(1).every(({ parting }) => parting?.step > 0),
      source,
    );
    raceCount += orders.length > 1 ? 1 : 0;
  }
  assert.ok(raceCount >= 30, `only ${raceCount} programs have a race`);
});

const skip = !process.version.startsWith('v24.') && 'needs Node 24 to compare with';

test('what Node prints for a generated program is one of its orders', { skip }, async () => {
  // A machine that stalls can print any order, so Node gets a few tries.
  const TRIES = 8;
  for (const program of generated('node', 15)) {
    const { source, ...options } = program;
    const ours = engine.orders(source, options).orders.map(textOf);
    const real = [];
    while (real.length < TRIES && !ours.includes(real.at(-1))) real.push((await runInNode(program)).lines.join(' '));
    assert.ok(ours.includes(real.at(-1)), `${source}\nLoopscope: ${ours}\nNode: ${real}`);
  }
});
