import assert from 'node:assert/strict';
import { test } from 'node:test';
import { load } from 'loopscope';
import { generateScopeProgram } from '../../scripts/generate/scope-programs.mjs';
import { runInNode } from '../../scripts/record/node.mjs';

const engine = await load();
const innermost = ({ frames }) => frames.findLast(({ native }) => !native);

/** As the code of the innermost frame would find it. */
function lookUp(variables, name) {
  const scopes = [...(innermost(variables)?.scopes ?? []), ...variables.globals];
  return scopes.flatMap(({ bindings }) => bindings).find((binding) => binding.name === name);
}
const describe = (scopes) =>
  scopes.map(
    ({ kind, bindings }) => `${kind}: ${bindings.map(({ name, value }) => `${name}=${value?.text ?? 'dead'}`)}`,
  );
const atEachLine = (run, options) => run.output.map(({ step }) => run.variables(step, options));

test('bindings come by scope, innermost first, with the dead zone marked', () => {
  const [variables] = atEachLine(
    engine.run(`var total = 1;
function outer(step) {
  let count = 2, unused;
  return function inner(last = 'a\\nb') {
    for (const item of [-0]) { console.log(count + step); let later; }
    var hoisted = 3;
  };
}
outer(10)();
const end = 4;`),
  );
  assert.deepEqual(describe([...innermost(variables).scopes, ...variables.globals]), [
    'block: later=dead',
    'block: item=-0',
    'function: last="a\\nb",hoisted=undefined',
    'closure: step=10,count=2',
    'script: end=dead',
    'global: total=1,outer=function outer()',
  ]);
});

test('arguments show from the call on, and an assignment only once it is made', () => {
  const run = engine.run('function f(a, b) { let c = a; c = 5; return () => b; }\nf(1, 2);');
  const seen = Array.from({ length: run.stepCount }, (_, step) => innermost(run.variables(step)))
    .filter((frame) => frame?.name === 'f')
    .map(({ scopes }) => describe(scopes).join());
  const expected = ['a=1,b=2', 'a=1,b=2,c=dead', 'a=1,b=2,c=1', 'a=1,b=2,c=5', 'a=1,b=2,c=5'];
  assert.deepEqual(
    seen,
    expected.map((text) => `function: ${text}`),
  );
});

test('`this` is what the code would get', () => {
  const run = engine.run(`function sloppy() { console.log(0); }
function strict() { 'use strict'; console.log(0); }
sloppy(); strict(); strict.call(5); sloppy.call(5);
class A { x = 1; }
new (class B extends A { constructor() { console.log(0); super(); (() => console.log(this.x))(); } })();`);
  assert.deepEqual(
    atEachLine(run).map((variables) => innermost(variables).this?.text.replace(/^Window.*/, 'Window') ?? null),
    ['Window', 'undefined', '5', 'Number(5)', null, 'B {x: 1}'],
  );
});

test('two names for one object have one id at every step, and so do two closures over one variable', () => {
  const run = engine.run(`const a = {}, b = a, c = {};
const [up, down] = ((n) => [() => n++, () => n--])(0);
console.log(0);
for (let i = 0; i < 200000; i++) [i, {}];
console.log(0);`);
  const [early, late] = atEachLine(run);
  const idOf = (variables, name) => lookUp(variables, name).value.object;
  assert.equal(idOf(early, 'a'), idOf(late, 'b'));
  assert.notEqual(idOf(early, 'a'), idOf(early, 'c'));
  const [first, second] = ['up', 'down'].map((name) => late.objects[idOf(late, name)].closure.bindings[0]);
  assert.ok(first.id > 0);
  assert.equal(first.id, second.id);
});

test('objects open on request, are cut with a count, and run no code', () => {
  const run = engine.run(`const fail = () => { throw new Error('called'); };
const root = { list: Array.from({ length: 500 }, (_, i) => i), get x() { fail(); }, map: new Map([['k', 1]]) };
root.self = root;
const proxy = new Proxy({}, { get: fail, ownKeys: fail, getPrototypeOf: fail });
console.log(0);`);
  const { step } = run.output[0];
  const closed = run.variables(step);
  const [list, x, map, self] = closed.objects[lookUp(closed, 'root').value.object].properties;
  assert.deepEqual([x.kind, self.value.object], ['accessor', lookUp(closed, 'root').value.object]);
  assert.equal(closed.objects[list.value.object], undefined);
  const { objects } = run.variables(step, { open: [list.value.object, map.value.object, 123], openLimit: 80 });
  assert.deepEqual([objects[list.value.object].properties.length, objects[list.value.object].count], [80, 501]);
  assert.deepEqual(objects[map.value.object].properties[0].keyValue, { type: 'string', text: '"k"' });
  assert.deepEqual(
    closed.objects[lookUp(closed, 'proxy').value.object].properties.map(({ key }) => key),
    ['[[Target]]', '[[Handler]]'],
  );
});

test('a parked frame keeps its variables', () => {
  const run = engine.run('async function wait(id) { let seen = id * 2; await 0; }\nwait(1); wait(2);\nconsole.log(0);');
  const { step } = run.output[0];
  assert.deepEqual(
    run.at(step).parked.map(({ id }) => describe(run.variables(step, { frame: id }).frames[0].scopes)),
    [['function: id=1,seen=2'], ['function: id=2,seen=4']],
  );
});

test('the last step of a run that was stopped has its variables', () => {
  const run = engine.run('(function spin() { let turns = 0; for (;;) turns++; })();', { limits: { work: 1e6 } });
  assert.ok(Number(lookUp(run.variables(run.stepCount - 1), 'turns').value.text) > 100_000);
});

test('in generated programs, each variable is what the program prints for it on Node', async () => {
  for (let seed = 0; seed < 12; seed++) {
    const { source, module } = generateScopeProgram(seed);
    const isNode24 = process.version.startsWith('v24.');
    const run = engine.run(source, { host: seed % 4 === 3 ? 'browser' : 'node', module });
    const lines = isNode24 ? (await runInNode({ source, module })).lines : run.output.map(({ text }) => text);
    assert.equal(run.output.length, lines.length);
    for (const [index, variables] of atEachLine(run).entries()) {
      const { live, dead } = JSON.parse(lines[index]);
      const where = `seed ${seed}, printed line ${index}`;
      for (const [name, value] of Object.entries(live)) {
        assert.equal(lookUp(variables, name).value.text, JSON.stringify(value), `${name} at ${where}`);
      }
      for (const name of dead) assert.equal(lookUp(variables, name).value, null, `${name} at ${where}`);
    }
  }
});
