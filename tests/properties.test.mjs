// What must hold of any program. tests/engine/trace_test.cpp has the properties of jobs and stacks.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import path from 'node:path';
import { test } from 'node:test';
import { load } from 'loopscope';
import { generateBrowserProgram } from '../scripts/generate/browser-programs.mjs';
import { generateLanguageProgram } from '../scripts/generate/language-programs.mjs';
import { generateNodeProgram } from '../scripts/generate/node-programs.mjs';
import { generateRacyProgram } from '../scripts/generate/racy-programs.mjs';
import { flagsFor } from './tool/flags.mjs';

const LIST_LIMIT = 20;

const programsFor = (seed) => [
  { source: generateLanguageProgram(seed), host: 'node' },
  generateBrowserProgram(seed),
  generateNodeProgram(seed),
  ...['browser', 'node'].map((host) => generateRacyProgram(host, seed)),
];
const programs = (count) => Array.from({ length: count }, (_, seed) => programsFor(seed)).flat();

const [engine, otherEngine] = await Promise.all([load(), load()]);

function observe(on, { source, ...options }) {
  const run = on.run(source, options);
  const steps = Array.from({ length: run.stepCount }, (_, step) => run.at(step, { limit: LIST_LIMIT }));
  run.dispose();
  return { outcome: run.outcome, output: run.output, steps };
}

test('a traced and an untraced run print the same, at the same times', () => {
  const printed = ({ output }) => output.map(({ kind, text, time }) => [kind, text, time]);
  for (const program of programs(20)) {
    const untraced = observe(engine, { ...program, trace: false });
    assert.deepEqual(printed(untraced), printed(observe(engine, program)), program.source);
  }
});

test('two runs are identical, whatever their engines ran before', () => {
  for (const program of programs(6)) assert.deepEqual(observe(otherEngine, program), observe(engine, program));
});

test('the native build and the Wasm agree on every step', () => {
  const tool = path.join(process.env.LOOPSCOPE_NATIVE_BUILD, 'engine_tool');
  for (const program of programs(3)) {
    const flags = ['--json-steps', ...flagsFor(program)];
    const lines = execFileSync(tool, flags, { input: program.source, encoding: 'utf8', maxBuffer: Infinity });
    const [{ outcome, output }, ...steps] = lines.trimEnd().split('\n').map(JSON.parse);
    assert.deepEqual({ outcome, output, steps }, observe(engine, program));
  }
});
