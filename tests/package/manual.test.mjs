import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { root } from '../../scripts/steps/command.mjs';

const read = (file) => readFileSync(path.join(root, file), 'utf8');
const node = (...args) => execFileSync(process.execPath, args, { cwd: root, encoding: 'utf8' });

test('the examples of the API page print what it says', () => {
  const examples = [...read('docs/api.md').matchAll(/```js\n((?:(?!```)[^])*)```\n\n```output\n([^]*?)```/g)];
  assert.ok(examples.length > 0);
  for (const [, source, output] of examples) assert.equal(node('--input-type=module', '--eval', source), output);
});

test('the command-line page and --help list the same options', () => {
  const optionsIn = (text) => [...new Set(text.match(/--[a-z]+/g))].sort();
  assert.deepEqual(optionsIn(read('docs/command-line.md')), optionsIn(node('dist/package/cli/main.js', '--help')));
});
