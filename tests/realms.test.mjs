// What the trace says of iframes and `node:vm` contexts, and what is refused. tests/programs/realms/ has what they print.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { load } from 'loopscope';

const engine = await load();
const node = { host: 'node' };
const printingStep = (run) => run.at(run.output[0].step);

test('a frame of an iframe says so, and has its line in the snippet', () => {
  const run = engine.run(`const other = document.body.appendChild(document.createElement('iframe')).contentWindow;
    const relay = other.eval(\`(function relay(callback) {
      callback();
    })\`);
    relay(function report() { other.console.log('here'); });`);
  assert.deepEqual(
    printingStep(run).stack.map(({ name, line, realm }) => [name, line, realm]),
    [
      ['(main.js)', 5, undefined],
      ['relay', 3, 'iframe 1'],
      ['report', 5, undefined],
      ['console.log', 5, 'iframe 1'],
    ],
  );
});

test('a context has its own name, or a number', () => {
  const source = `const vm = require('vm');
    const first = vm.runInNewContext('(callback) => callback()');
    vm.runInContext('first(() => log())', vm.createContext({ first, log: console.log }, { name: 'plugin' }));`;
  assert.deepEqual(
    printingStep(engine.run(source, node)).stack.map(({ realm }) => realm),
    [undefined, undefined, 'plugin', 'context 1', 'plugin', undefined],
  );
});

test('code whose text is twice in the snippet is not placed at either', () => {
  const run = engine.run(`const unused = 'console.log(1)';\n(0, eval)('console.log(1)');`);
  assert.equal(printingStep(run).location.file, '<anonymous>');
});

test('the jobs of a context with its own microtasks are in a queue of their own', () => {
  const source = `require('vm').runInNewContext('Promise.resolve().then(function later() {}); log()',
    { log: console.log }, { microtaskMode: 'afterEvaluate' });`;
  const { queues } = printingStep(engine.run(source, node));
  assert.deepEqual([queues.microtask, queues['context-microtask'].map(({ label }) => label)], [[], ['later']]);
});

test('a note explains why a context’s console prints nothing', () => {
  const { output } = engine.run(`require('vm').runInNewContext('console.log(1); console.log(2)')`, node);
  assert.deepEqual(
    output.map(({ kind }) => kind),
    ['note'],
  );
});

// Each function wraps the next in another way, in one of three realms, and checks its own realm before and after.
test('however calls cross between realms and end, each function goes on in its own', () => {
  const source = String.raw`const vm = require('vm');
    const ways = ['next()', 'next.call()', 'next.bind()()', '[1].forEach(next)', '[1, 2].sort(next)',
      'Reflect.apply(next, 0, [])', 'new Proxy(next, {})()', 'new next()', '[...(function* () { yield next(); })()]',
      'Object.defineProperty({}, "x", { get: next }).x', '(async () => next())().catch(() => {})',
      'other.forEach(next)', 'other.forEach.call([1], next)', 'next(); throw 1', 'next(); other.with(9)'];
    const makers = [vm.runInThisContext, vm.runInNewContext, vm.runInNewContext].flatMap((run) => {
      const make = run('Function');
      return ways.flatMap((way) => [way, 'try {' + way + '} catch {}']).map((body) => make('next', 'other', 'check',
        'const own = Array; return function () { check([], own); try {' + body + '} finally { check([], own); } }'));
    });
    const other = vm.runInNewContext('[1]');
    const pick = () => makers[Math.floor(Math.random() * makers.length)];
    const counts = { true: 0, false: 0 };
    const check = (list, own) => counts[list instanceof own]++;
    for (let round = 0; round < 500; round++) {
      let chain = function () {};
      for (let depth = 0; depth < 5; depth++) chain = pick()(chain, other, check);
      try { chain(); } catch {}
      check([], Array);
    }
    console.log(counts);`;
  for (const seed of [1, 2, 3])
    assert.equal(engine.run(source, { ...node, seed, trace: false }).output[0].text, '{ true: 5500, false: 0 }');
});

const append = (attributes) => `document.body.innerHTML = '<iframe ${attributes}></iframe>'`;
for (const [words, statement, options] of [
  ['cross-origin', append('src="https://example.com/"')],
  ['data:', append('src="data:text/html,a"')],
  ['sandboxed', append('sandbox')],
  ['anything but HTML', append('src="a.json"'), { files: { 'a.json': '{}' } }],
  ['focus', `${append('')}; frames[0].document.body.appendChild(document.createElement('input')).focus()`],
  ['worker', `${append('')}; new frames[0].Worker('w.js')`],
  ['`storage` event', `${append('')}; frames[0].onstorage = () => {}; localStorage.a = 1`],
  ['32 deep', `for (let w = window; ; w = w[0]) w.${append('')}`],
  ['Proxy', "require('vm').createContext(new Proxy({}, {}))", node],
  ['lineOffset', "require('vm').runInThisContext('', { lineOffset: 1 })", node],
  ['measureMemory', "require('vm').measureMemory()", node],
]) {
  test(`refused, even inside try: ${words}`, () => {
    const { outcome, diagnosis } = engine.run(`\ntry { ${statement} } catch {}`, options);
    assert.deepEqual([outcome, diagnosis.line], ['unsupported', 2]);
    assert.ok(diagnosis.message.includes(words), diagnosis.message);
  });
}
