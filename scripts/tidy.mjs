// Runs clang-tidy on the native build's files. Most of its time goes on the headers that each file includes again, so
// files are checked many to a translation unit. A batch that fails is split, and only a file alone can fail the check.
import { execFile } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import path from 'node:path';
import { promisify } from 'node:util';
import { NATIVE_BUILD } from './steps/build.mjs';

const LARGEST_BATCH = 24;
const FOLDER = path.join(NATIVE_BUILD, 'tidy');

/** @typedef {{ flags: string, files: string[], names: Set<string> }} Batch */

/**
 * A guess at the names that a file keeps to itself, as two files that share one do not compile together.
 * @param {string} file
 */
function privateNames(file) {
  const hidden = (readFileSync(file, 'utf8').match(/^namespace \{[^]*?^\} +\/\/ namespace$/gm) ?? []).join('\n');
  return Array.from(
    hidden.matchAll(/^(?!namespace)[a-zA-Z].*?\b(\w+)(?:\(|\[\w*\]| =| \{| :| final|;)/gm),
    ([, name = '']) => name,
  );
}

function plannedBatches() {
  /** @type {{ file: string, command: string }[]} */
  const entries = JSON.parse(readFileSync(path.join(NATIVE_BUILD, 'compile_commands.json'), 'utf8'));
  /** @type {Batch[]} */
  const batches = [];
  for (const { file, command } of entries.filter((entry) => entry.file.endsWith('.cpp'))) {
    // Precompiled headers gain nothing here, and without them the build need not have run.
    const flags = command.replace(/ -Xclang -include-pch -Xclang .*?\.pch"?| -o .*/g, '');
    const names = privateNames(file);
    let batch = batches.find(
      (other) =>
        other.flags === flags && other.files.length < LARGEST_BATCH && !names.some((name) => other.names.has(name)),
    );
    if (!batch) batches.push((batch = { flags, files: [], names: new Set() }));
    batch.files.push(file);
    for (const name of names) batch.names.add(name);
  }
  return batches;
}

let units = 0;

/**
 * What clang-tidy has to say, if it fails.
 * @param {Pick<Batch, 'flags' | 'files'>} batch
 */
async function complaintsAbout({ flags, files }) {
  const directory = path.join(FOLDER, String(++units));
  const unit = path.join(directory, 'batch.cpp');
  mkdirSync(directory, { recursive: true });
  writeFileSync(unit, files.map((file) => `#include "${file}"\n`).join(''));
  const file = files.length > 1 ? unit : (files[0] ?? '');
  const database = [{ directory, file, command: `${flags} -c "${file}"` }];
  writeFileSync(path.join(directory, 'compile_commands.json'), JSON.stringify(database));
  return promisify(execFile)('clang-tidy', ['--quiet', '-p', directory, file], { maxBuffer: Infinity }).then(
    () => undefined,
    (/** @type {Error & { stdout: string }} */ error) => error.stdout || error.message,
  );
}

/** @type {Pick<Batch, 'flags' | 'files'>[]} */
const queue = plannedBatches();
const fileCount = queue.flatMap(({ files }) => files).length;

async function work() {
  for (let batch; (batch = queue.shift());) {
    const complaints = await complaintsAbout(batch);
    if (complaints === undefined) continue;
    const { flags, files } = batch;
    if (files.length === 1) {
      console.error(complaints);
      process.exitCode = 1;
      continue;
    }
    const blamed = files.filter((file) => `\n${complaints}`.includes(`\n${file}:`));
    const alone = blamed.length > 0 ? blamed : files;
    const rest = files.filter((file) => !alone.includes(file));
    queue.push(
      ...alone.map((file) => ({ flags, files: [file] })),
      ...(rest.length > 0 ? [{ flags, files: rest }] : []),
    );
  }
}

await Promise.all(Array.from({ length: availableParallelism() }, work));
console.log(`clang-tidy read ${fileCount} files in ${units} translation units.`);
if (fileCount === 0) process.exitCode = 1;
