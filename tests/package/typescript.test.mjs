import assert from 'node:assert/strict';
import { stripTypeScriptTypes } from 'node:module';
import { test } from 'node:test';
import { load } from 'loopscope';
import { runWithTypes, stripTypes } from 'loopscope/typescript';

const engine = await load();
const texts = (run) => run.output.map(({ text }) => text);

// Each has one kind of TypeScript syntax, and prints 1.
const PROGRAMS = [
  'const one: number = 1; console.log(one)',
  'function same<T>(value) { return value; } console.log(same(1))',
  'const one = [1]; console.log(one[0]!)',
  'function f(a?) { return 1; } console.log(f())',
  'console.log(1 as number)',
  'console.log(1 satisfies number)',
  'interface A {}\nconsole.log(1)',
  'type Größe = "😀"\nconsole.log(1)',
  'declare const elsewhere; console.log(1)',
  'abstract class A {} console.log(1)',
  'class A { private a = 1 } console.log(new A().a)',
  'class A { a? } console.log(1)',
  'import type A from "nowhere"; console.log(1)',
];

test('types are stripped as Node strips them, in place', async () => {
  for (const program of PROGRAMS) {
    const stripped = await stripTypes(program);
    assert.equal(stripped, stripTypeScriptTypes(program));
    assert.equal(stripped.length, program.length);
  }
});

test('a source that only stripping makes valid is run as TypeScript', async () => {
  for (const program of PROGRAMS) assert.deepEqual(texts(await runWithTypes(engine, program)), ['1'], program);
});

test('a source that is valid both ways is JavaScript unless it is declared TypeScript', async () => {
  const source = 'const f = () => 1, T = 2; console.log(f<T>(0))';
  assert.deepEqual(texts(await runWithTypes(engine, source)), ['false']);
  assert.deepEqual(texts(await runWithTypes(engine, source, { typescript: true })), ['1']);
});

test("a source that is neither keeps the engine's message", async () => {
  const source = 'const a = { b: 1;';
  assert.deepEqual((await runWithTypes(engine, source)).diagnosis, engine.run(source).diagnosis);
});

test('TypeScript that cannot be erased is a syntax error at its place', async () => {
  const { outcome, diagnosis } = await runWithTypes(engine, 'console.log(1);\n  enum Color { Red }');
  assert.equal(outcome, 'syntax-error');
  assert.deepEqual([diagnosis.line, diagnosis.column], [2, 3]);
  assert.match(diagnosis.message, /enum/);
});

test('files that end in .ts are stripped, and named when they are wrong', async () => {
  const source = "import { one } from './one.ts'; console.log(one)";
  const runWith = (text) => runWithTypes(engine, source, { host: 'node', files: { 'one.ts': text } });
  assert.deepEqual(texts(await runWith('export const one: number = 1')), ['1']);
  assert.equal((await runWith('export const one: = 1')).diagnosis.file, 'one.ts');
});
