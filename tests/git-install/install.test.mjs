// Compiles the whole engine again, so `npm test` runs it only on request: `npm test git-install`.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { root } from '../../scripts/steps/command.mjs';
import { workspace } from '../package/workspace.mjs';

test('an install from a git URL builds the last commit', () => {
  const { read, shell, write } = workspace();
  write({ 'package.json': '{ "private": true }', 'a.ts': 'process.nextTick(() => console.log(1 as number));' });
  shell(`npm install --no-audit "git+file://${root}"`);
  assert.equal(shell('loopscope run a.ts'), '1\n');
  shell('loopscope assets public');
  assert.match(read('public/embed.js'), /loop-scope/);
});
