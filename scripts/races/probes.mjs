// Small programs that each print the result of one race. They tell `say` who came, and print nothing until the end,
// because printing is slow enough to change the result.

/** @typedef {{ name: string, source: string, module?: boolean, files: Record<string, string> }} Probe */

const RUNGS = [0, 1, 2, 3, 4, 5, 6, 8, 10, 12, 15, 18, 20, 25, 30, 40, 50, 70, 100, 150];
const FILES = {
  'a.txt': 'a',
  'b.txt': 'b',
  'lib.mjs': 'export {};',
  'echo.js': "onmessage = (event) => postMessage(event.data);\npostMessage('ready');",
  'echo.cjs': `const { parentPort } = require('node:worker_threads');
    parentPort.on('message', (data) => parentPort.postMessage(data));
    parentPort.postMessage('ready');`,
};
const NODE_NAMES = "const fs = require('node:fs'), { Worker } = require('node:worker_threads');";

/** Each runs a probe's code from a different place. @type {Record<string, (code: string) => string>} */
const PLACES = {
  script: (code) => code,
  'script that has printed': (code) => `console.error(''); ${code}`,
  'script that then prints': (code) => `${code} console.error('');`,
  timer: (code) => `setTimeout(() => { ${code} }, 100);`,
  immediate: (code) => `setImmediate(() => { ${code} });`,
  frame: (code) => `setTimeout(() => requestAnimationFrame(() => { ${code} }), 100);`,
  reply: (code) => `fetch('a.txt').then((response) => { ${code} });`,
  'running Node worker': (code) => `const w = new Worker('./echo.cjs'); w.once('message', () => { ${code} });`,
  'running worker': (code) =>
    `const w = new Worker('echo.js'); w.addEventListener('message', () => { ${code} }, { once: true });`,
};

/**
 * @param {'node' | 'browser'} host
 * @returns {(name: string, places: string[], code: string, count: number) => Probe[]} `say` is called `count` times.
 */
const probesFor = (host) => (name, places, code, count) =>
  places.map((place) => ({
    name: `${name}, from the ${place}`,
    files: FILES,
    source: `${host === 'node' ? NODE_NAMES : ''}
      const said = [];
      let passed = 'none';
      function say(word) {
        if (said.push(word) !== ${count}) return;
        console.log(said.join(' '));
        console.log('end');
        ${host === 'node' ? 'process.exit();' : ''}
      }
      const done = () => say(passed);
      ${PLACES[place]?.(code)}`,
  }));

/**
 * The ways to write a probe for one host.
 * @param {'node' | 'browser'} host
 */
function writersFor(host) {
  const probes = probesFor(host);
  return {
    /** @type {(name: string, places: string[], code: string) => Probe[]} The order in which callbacks come. */
    order: (name, places, code) =>
      probes(name, places, code.replace(/<(\w+)>/g, "() => say('$1')"), code.match(/<\w+>/g)?.length ?? 0),
    /** @type {(name: string, places: string[], code: string) => Probe[]} The longest timer that beats `done`. */
    distance: (name, places, code) =>
      probes(
        `${name} after timer`,
        places,
        `${code} for (const ms of [${RUNGS}]) setTimeout(() => passed = ms, ms);`,
        1,
      ),
    /** @type {(name: string, places: string[], code: string) => Probe[]} How many chained immediates beat `done`. */
    turns: (name, places, code) =>
      probes(
        `${name} after turns`,
        places,
        `${code} passed = 0; (function turn() { setImmediate(() => { passed++; turn(); }); })();`,
        1,
      ),
  };
}

function nodeProbes() {
  const { order, distance, turns } = writersFor('node');
  const printing = ['script', 'script that has printed', 'script that then prints'];
  const port = 'const { port1, port2 } = new MessageChannel();';
  return [
    order(
      'timeout 0, immediate',
      [...printing, 'immediate', 'timer'],
      'setTimeout(<timeout>); setImmediate(<immediate>);',
    ),
    [2, 3, 5, 10].flatMap((ms) =>
      order(`timeout ${ms}, immediate`, printing, `setTimeout(<timeout>, ${ms}); setImmediate(<immediate>);`),
    ),
    [2, 3].flatMap((ms) =>
      order(`timeout ${ms}, timeout 1`, ['script', 'timer'], `setTimeout(<long>, ${ms}); setTimeout(<short>, 1);`),
    ),
    [2, 3, 5].flatMap((ms) =>
      order(
        `timeout ${ms}, print, timeout 1`,
        ['script'],
        `setTimeout(<long>, ${ms}); console.error(''); setTimeout(<short>, 1);`,
      ),
    ),
    order(
      'equal timers, an immediate',
      ['script', 'timer'],
      'setTimeout(() => setImmediate(<immediate>), 10); setTimeout(<second>, 10);',
    ),
    [19, 20, 21, 22, 23].flatMap((ms) =>
      order(
        `10 + 10 ms, ${ms} ms`,
        ['script'],
        `setTimeout(() => setTimeout(<nested>, 10), 10); setTimeout(<single>, ${ms});`,
      ),
    ),
    order(
      'port, timeout 0',
      ['script', 'timer'],
      `${port} port2.on('message', <port>); port1.postMessage(0); setTimeout(<timeout>);`,
    ),
    order('stat, immediate', ['script', 'timer'], "fs.stat('a.txt', <stat>); setImmediate(<immediate>);"),
    order('two stats', ['script'], "fs.stat('a.txt', <a>); fs.stat('b.txt', <b>);"),
    order('two reads', ['script'], "fs.readFile('a.txt', <a>); fs.readFile('b.txt', <b>);"),
    order('read, stat', ['script'], "fs.readFile('a.txt', <read>); fs.stat('b.txt', <stat>);"),
    order(
      'two workers',
      ['script'],
      "new Worker('./echo.cjs').on('message', <a>); new Worker('./echo.cjs').on('message', <b>);",
    ),
    order(
      'reply, immediate',
      ['running Node worker'],
      "w.on('message', <reply>); w.postMessage(0); setImmediate(<immediate>);",
    ),
    distance('stat', ['script', 'timer'], "fs.stat('a.txt', done);"),
    distance('read', ['script', 'timer'], "fs.readFile('a.txt', done);"),
    distance('worker start', ['script'], "new Worker('./echo.cjs').on('message', done);"),
    distance('reply', ['running Node worker'], "w.on('message', done); w.postMessage(0);"),
    turns('timeout 0', ['script', 'timer'], 'setTimeout(done);'),
    turns('stat', ['script'], "fs.stat('a.txt', done);"),
    turns('read', ['script'], "fs.readFile('a.txt', done);"),
  ].flat();
}

function browserProbes() {
  const { order, distance } = writersFor('browser');
  const both = ['script', 'timer'];
  const port = 'const { port1, port2 } = new MessageChannel();';
  const broadcast = "new BroadcastChannel('x').onmessage = done; new BroadcastChannel('x').postMessage(0);";
  return [
    distance('worker start', both, "new Worker('echo.js').onmessage = done;"),
    distance('reply', ['running worker'], 'w.onmessage = done; w.postMessage(0);'),
    order('two workers', ['script'], "new Worker('echo.js').onmessage = <a>; new Worker('echo.js').onmessage = <b>;"),
    distance('frame', [...both, 'frame'], 'requestAnimationFrame(done);'),
    order('timer 0, frame', both, 'setTimeout(<timer>); requestAnimationFrame(<frame>);'),
    order('frame, timer 0', both, 'requestAnimationFrame(<frame>); setTimeout(<timer>);'),
    order(
      'frame, port',
      ['script'],
      `${port} port2.onmessage = <port>; requestAnimationFrame(<frame>); port1.postMessage(0);`,
    ),
    order('frame, load', ['script'], 'requestAnimationFrame(<frame>); onload = <load>;'),
    order('frame, idle', both, 'requestAnimationFrame(<frame>); requestIdleCallback(<idle>);'),
    distance('idle', both, 'requestIdleCallback(done);'),
    distance('DOMContentLoaded', ['script'], "addEventListener('DOMContentLoaded', done);"),
    distance('broadcast', both, broadcast),
    distance('fetch', both, "fetch('a.txt').then(done);"),
    distance('body', ['reply'], 'response.text().then(done);'),
    distance('history', ['timer'], "history.pushState(0, ''); onpopstate = done; history.back();"),
    distance('import', ['script'], "import('./lib.mjs').then(done);"),
    order('two fetches', ['script'], "fetch('a.txt').then(<a>); fetch('b.txt').then(<b>);"),
    order('timer 2, timer 1', ['script'], 'setTimeout(<long>, 2); console.warn(0); setTimeout(<short>, 1);'),
    [20, 21, 22].flatMap((ms) =>
      order(
        `10 + 10 ms, ${ms} ms`,
        ['timer'],
        `setTimeout(() => setTimeout(<nested>, 10), 10); setTimeout(<single>, ${ms});`,
      ),
    ),
  ].flat();
}

export const PROBES = { node: nodeProbes(), browser: browserProbes() };
