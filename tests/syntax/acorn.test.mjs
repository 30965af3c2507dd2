// The front end against acorn: the same nodes with the same ranges, and the same imports and exports.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';
import vm from 'node:vm';
import { acornTree } from './acorn-tree.mjs';
import { parseAll } from './front-end.mjs';
import { randomNumbers, randomProgram } from './random-programs.mjs';

const readsAllFiles = Boolean(process.env.LOOPSCOPE_ALL_FILES);
const LARGEST_SOURCE = readsAllFiles ? 2 ** 20 : 50_000;
const SAMPLE_BYTES = readsAllFiles ? Infinity : 1_500_000;

function assertSameTree(name, { tree, error }, expected) {
  assert.equal(error, undefined, `${name}: ${error?.message} at ${error?.start}`);
  const [ours, theirs] = [JSON.stringify(tree), JSON.stringify(expected)];
  if (ours === theirs) return;
  let index = 0;
  while (ours[index] === theirs[index]) index++;
  const excerpt = (json) => `${name}: ${json.slice(Math.max(0, index - 100), index + 100)}`;
  assert.equal(excerpt(ours), excerpt(theirs));
}

/** The JavaScript files of node_modules in a seeded order, until they fill the sample. */
function* sampleFiles() {
  const folder = fileURLToPath(new URL('../../node_modules', import.meta.url));
  const random = randomNumbers(1);
  const names = fs.readdirSync(folder, { recursive: true }).filter((name) => /\.[cm]?js$/.test(name));
  const shuffled = names.sort().map((name) => ({ file: path.join(folder, name), rank: random() }));
  let bytes = 0;
  for (const { file } of shuffled.sort((a, b) => a.rank - b.rank)) {
    const stats = fs.statSync(file);
    if (!stats.isFile() || stats.size > LARGEST_SOURCE || bytes + stats.size > SAMPLE_BYTES) continue;
    bytes += stats.size;
    yield file;
  }
}

test('the files of node_modules', (t) => {
  const programs = [];
  for (const file of sampleFiles()) {
    const source = fs.readFileSync(file, 'utf8');
    const goal = ['commonjs', 'module'].find((goal) => acornTree({ source, goal }));
    if (goal) programs.push({ file, source, goal });
  }
  assert.ok(programs.length > 100);
  t.diagnostic(`${programs.length} files`);
  while (programs.length > 0) {
    const batch = programs.splice(0, 200);
    parseAll(batch).forEach((result, index) => assertSameTree(batch[index].file, result, acornTree(batch[index])));
  }
});

// Whether each is valid is Node 24's verdict.
const edgeCases = JSON.parse(fs.readFileSync(new URL('edge-cases.json', import.meta.url), 'utf8'));
const programsOf = (sources) =>
  Object.entries(sources).flatMap(([goal, all]) => all.map((source) => ({ source, goal })));

test('valid programs at the edge of the grammar', () => {
  const programs = programsOf(edgeCases.valid);
  parseAll(programs).forEach((result, index) => {
    // Acorn lacks a few of V8's liberties, such as `f() = 1`.
    assertSameTree(programs[index].source, result, acornTree(programs[index]) ?? result.tree);
  });
});

test('invalid programs at the edge of the grammar', () => {
  const programs = programsOf(edgeCases.invalid);
  parseAll(programs).forEach(({ error }, index) => assert.equal(error?.failure, 'syntax', programs[index].source));
});

function v8Accepts(source) {
  try {
    return Boolean(new vm.Script(source));
  } catch {
    return false;
  }
}

test('random scripts on which acorn and V8 agree', () => {
  const random = randomNumbers(1);
  const programs = Array.from({ length: 10000 }, () => randomProgram(random, 'script'));
  const counts = { valid: 0, invalid: 0 };
  parseAll(programs).forEach((result, index) => {
    const { source } = programs[index];
    const expected = acornTree(programs[index]);
    if (Boolean(expected) !== v8Accepts(source)) return;
    counts[expected ? 'valid' : 'invalid']++;
    if (expected) assertSameTree(source, result, expected);
    else assert.ok(result.error, source);
  });
  assert.ok(counts.valid > 1000 && counts.invalid > 1000, JSON.stringify(counts));
});
