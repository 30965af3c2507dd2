import assert from 'node:assert/strict';
import { cpSync } from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { root } from '../../scripts/steps/command.mjs';
import { manifest, workspace } from './workspace.mjs';

// The real build takes minutes, and is in tests/git-install/. Here a short one stands in for it.
const BUILD = `import * as fs from 'node:fs';
  if (process.env.BREAK_THE_BUILD) process.exit(1);
  console.log('building');
  fs.mkdirSync('dist/package/cli', { recursive: true });
  fs.writeFileSync('dist/package/cli/main.js', '#!/usr/bin/env node\\nconsole.log(' + fs.readFileSync('engine/a') + ')');
  fs.writeFileSync('dist/.built', '');`;

test('a git install builds and packs the ignored dist/, and `npm pack` builds again only after a change', () => {
  const { cwd, shell, write } = workspace();
  for (const name of ['scripts', '.gitignore', '.npmrc', 'environment.yml']) {
    cpSync(path.join(root, name), path.join(cwd, 'clone', name), { recursive: true });
  }
  write({
    'package.json': '{ "private": true }',
    'clone/package.json': JSON.stringify({ ...manifest, devDependencies: {} }),
    'clone/scripts/build.mjs': BUILD,
    'clone/engine/a': '42',
  });
  shell('cd clone; git init -q; git add .; git -c user.name=test -c user.email=test@example.test commit -qm test');
  assert.equal(shell(`npm install --silent --no-audit "git+file://${cwd}/clone"; loopscope`), '42\n');

  assert.equal(shell('cd clone; npm pack --silent'), `loopscope-${manifest.version}.tgz\n`);
  const prepareBroken = () => shell('node clone/scripts/prepare.mjs', { BREAK_THE_BUILD: 'yes' });
  prepareBroken();
  write({ 'clone/engine/a': '43' });
  assert.throws(prepareBroken);
});
