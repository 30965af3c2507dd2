// Run by npm for `npm pack` and for an install from a git URL: builds, unless the last build is newer than its sources.
import { spawnSync } from 'node:child_process';
import { readdirSync, statSync } from 'node:fs';
import path from 'node:path';
import { BUILT_MARK } from './steps/build.mjs';
import { root } from './steps/command.mjs';
import { filesIn } from './steps/sources.mjs';

const NOT_SOURCES = /^(\.|(build|dist|docs|node_modules|tests|package-lock\.json|.*\.tgz)$)/;

/** @param {string} file */
const statOf = (file) => statSync(path.resolve(root, file), { throwIfNoEntry: false });

const top = readdirSync(root).filter((name) => !NOT_SOURCES.test(name));
const folders = top.filter((name) => statOf(name)?.isDirectory());
const builtAt = statOf(BUILT_MARK)?.mtimeMs ?? -Infinity;
if ([...top, ...filesIn(folders, /./)].some((file) => (statOf(file)?.mtimeMs ?? 0) > builtAt)) {
  // Standard output is npm's, for the name of the tarball.
  const { status } = spawnSync(process.execPath, ['scripts/build.mjs'], { cwd: root, stdio: ['ignore', 2, 2] });
  process.exitCode = status ?? 1;
}
