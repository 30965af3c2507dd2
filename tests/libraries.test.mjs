// The options `packages` and `setup`: code that runs with a snippet, and that its steps pass over.
import assert from 'node:assert/strict';
import { fileURLToPath } from 'node:url';
import { describe, test } from 'node:test';
import { load } from 'loopscope';
import { build } from 'rolldown';

const engine = await load();
const stepsOf = (run) => Array.from({ length: run.stepCount }, (_, step) => run.at(step));
const printed = (run) => run.output.map(({ text }) => text);

async function bundleQueue(format) {
  const input = fileURLToPath(import.meta.resolve('p-queue'));
  const { output } = await build({ input, write: false, output: { format, exports: 'named' } });
  return { files: { 'lib/queue.js': output[0].code }, packages: { 'p-queue': 'lib/queue.js' } };
}
const bundles = { esm: await bundleQueue('esm'), cjs: await bundleQueue('cjs') };

const USE_OF_QUEUE = `const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
const queue = new PQueue({ concurrency: 2 });
for (const name of ['active', 'idle', 'empty', 'next']) queue.addEventListener(name, () => console.log(name, queue.size, queue.pending));
for (const [name, ms, priority] of [['a', 300, 0], ['b', 100, 0], ['c', 100, 0], ['d', 400, 1]]) {
  queue.add(async () => {
    console.log('start', name);
    await sleep(ms);
    return name;
  }, { priority }).then((result) => console.log('done', result));
}
Promise.resolve().then(() => console.log('tick 1')).then(() => console.log('tick 2'));
await queue.onIdle();
await queue.add(() => sleep(200), { timeout: 50 }).catch((error) => console.log(error instanceof TimeoutError, error.name, error.message));
const controller = new AbortController();
const aborted = queue.add(() => sleep(100), { signal: controller.signal });
controller.abort('enough');
await aborted.catch((reason) => console.log(reason));
const limited = new PQueue({ intervalCap: 1, interval: 200 });
console.log(String(await limited.addAll([() => 1, () => 2, () => 3])));
`;
// As Node 24.16 printed it, with the package installed.
const QUEUE_OUTPUT =
  `start a; active 0 1; start b; active 0 2; tick 1; tick 2; start d; active 1 2; next 1 2; done b; start c; active 0 2; empty 0 2; next 0 2; done a; empty 0 1; next 0 1; done c; empty 0 0; idle 0 0; next 0 0; done d; active 0 1; empty 0 0; idle 0 0; next 0 0; true TimeoutError Task timed out after 50ms (queue has 1 running, 0 waiting); active 0 1; empty 0 0; idle 0 0; next 0 0; enough; 1,2,3`.split(
    /;\s+/,
  );

const LATER = `export async function later(callback) {
  await null;
  return relay(callback);
}
const relay = (callback) => callback();`;
const small = { files: { 'later.js': LATER }, packages: { later: 'later.js' } };

for (const host of ['browser', 'node']) {
  describe(host, () => {
    const required = `const { default: PQueue, TimeoutError } = require('p-queue');(async () => {${USE_OF_QUEUE}})()`;
    for (const [way, format, source] of [
      ['import', 'esm', `import PQueue, { TimeoutError } from 'p-queue';${USE_OF_QUEUE}`],
      ['import()', 'esm', `const { default: PQueue, TimeoutError } = await import('p-queue');${USE_OF_QUEUE}`],
      ['import', 'cjs', `import all, { TimeoutError } from 'p-queue';const PQueue = all.default;${USE_OF_QUEUE}`],
      ['require', 'esm', required],
      ['require', 'cjs', required],
    ]) {
      test(`p-queue, by ${way} of a bundle in ${format}, prints what Node prints`, () => {
        assert.deepEqual(printed(engine.run(source, { host, ...bundles[format] })), QUEUE_OUTPUT);
      });
    }

    test('steps pass over a package, whose frames and jobs are marked', () => {
      const source = "import { later } from 'later';\nlater(function mine() {\n  console.log('called');\n});";
      const run = engine.run(source, { host, ...small });
      const steps = stepsOf(run);
      assert.deepEqual(new Set(steps.flatMap(({ location }) => location?.file ?? [])), new Set(['main.js']));
      assert.deepEqual(
        steps
          .filter(({ kind }) => kind === 'call')
          .map(({ stack }) => stack.map(({ name, library }) => [name, library])),
        [
          [
            ['later', 'later'],
            ['relay', 'later'],
            ['mine', undefined],
          ],
        ],
      );
      const { stack, queues } = steps.find(({ kind }) => kind === 'queue');
      assert.deepEqual([stack.at(-1).library, stack.at(-1).line], ['later', 2]);
      assert.deepEqual(
        queues.microtask.map(({ label, library, line }) => [label, library, line]),
        [['resume later', 'later', 2]],
      );
    });

    test('a package can use other packages and its own files, which are passed over too', () => {
      const files = {
        'a/index.js': "module.exports = (f) => require('./inner')(f) + require('b/sub').two;",
        'a/inner.js': 'module.exports = function inner(f) { return f(); };',
        'b.js': 'export const two = 2;',
      };
      const options = { host, files, packages: { a: 'a/index.js', 'b/sub': 'b.js' } };
      const run = engine.run("console.log(require('a')(() => 1));", options);
      assert.deepEqual(printed(run), ['3']);
      const { stack } = stepsOf(run).find(({ kind }) => kind === 'call');
      assert.deepEqual(
        stack.map(({ library }) => library),
        [undefined, 'a', 'a', undefined],
      );
    });

    test('what goes wrong in a package is blamed on the line that called it', () => {
      const files = { 'p.js': 'export const fail = () => null.x;\nexport const use = () => Intl.Collator;' };
      const diagnose = (name) =>
        engine.run(`import * as p from 'p';\n\np.${name}();`, { host, files, packages: { p: 'p.js' } }).diagnosis;
      const { file, line, message } = diagnose('use');
      assert.deepEqual([file, line], ['main.js', 3]);
      assert.match(message, /^Intl is not supported.* line 2 of p\.js\.$/);
      if (host === 'node') assert.equal(diagnose('fail').line, 3);
    });

    for (const first of ["import { later } from 'later';", "const { later } = require('later');"]) {
      for (const module of [false, true]) {
        test(`a ${module ? 'module' : 'script'} shares the variables of set-up code with \`${first}\``, () => {
          const setup = `${first}\nlet count = 1; const own = 1; function read() { return count; }`;
          const source = 'var own = 5;\ncount++; later(() => console.log(read(), own));';
          const run = engine.run(source, { host, module, setup, ...small });
          assert.deepEqual(printed(run), ['2 5']);
          const lines = stepsOf(run).flatMap(({ kind, location }) => (kind === 'statement' ? location.line : []));
          assert.deepEqual(lines, [1, 2, 2, 2]);
        });
      }
    }

    test('set-up code runs as the first lines of the snippet would', () => {
      const setup = "queueMicrotask(() => console.log('microtask')); console.log('set-up');";
      assert.deepEqual(printed(engine.run("console.log('snippet')", { host, setup })), [
        'set-up',
        'snippet',
        'microtask',
      ]);
    });

    test('a package does not see what set-up code declares', () => {
      const options = { host, files: { 'p.js': 'export default typeof Map;' }, packages: { p: 'p.js' } };
      const run = engine.run("import seen from 'p'; console.log(seen, Map);", { ...options, setup: 'const Map = 1;' });
      assert.deepEqual(printed(run), ['function 1']);
    });

    test('set-up code may await microtasks, but not a task', () => {
      assert.deepEqual(printed(engine.run('console.log(one)', { host, setup: 'const one = await 1;' })), ['1']);
      const { outcome, diagnosis } = engine.run('', { host, setup: 'await new Promise((go) => setTimeout(go));' });
      assert.equal(outcome, 'unsupported');
      assert.match(diagnosis.message, /^Set-up code that awaits a timer/);
    });

    test('a syntax error in set-up code says where it is', () => {
      const { outcome, diagnosis } = engine.run('1', { host, setup: '\nlet a b' });
      assert.deepEqual([outcome, diagnosis.file, diagnosis.line], ['syntax-error', 'set-up code', 2]);
    });
  });
}

test('a worker thread that runs the snippet has its set-up code too', () => {
  const source = 'if (isMainThread) new Worker(__filename); else console.log(greeting);';
  const setup = "const { Worker, isMainThread } = require('node:worker_threads'); const greeting = 'hello';";
  assert.deepEqual(printed(engine.run(source, { host: 'node', setup })), ['hello']);
});

test('a page’s worker does not run the set-up code', () => {
  const options = { files: { 'w.js': "console.log('worker')" }, setup: "console.log('set-up')" };
  assert.deepEqual(printed(engine.run("new Worker('w.js', { type: 'module' })", options)), ['set-up', 'worker']);
});

test('a package must name one of the files', () => {
  assert.throws(() => engine.run('', { packages: { p: 'p.js' } }), /options\.packages\["p"\] must be the name of/);
});
