// Runs a program in real Node 24, in a folder of its own whose path reads as Loopscope's in the output.
import { execFile } from 'node:child_process';
import { mkdir, mkdtemp, realpath, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { ScriptError } from '../steps/command.mjs';

const REPORTER = fileURLToPath(new URL('report-uncaught.cjs', import.meta.url));
const TIME_LIMIT = 20_000;

/**
 * @param {Pick<import('./program-file.mjs').Program, 'source' | 'module' | 'files'>} program
 * @returns {Promise<import('./program-file.mjs').Recording>}
 */
export async function runInNode({ source, module, files }) {
  if (!process.version.startsWith('v24.')) throw new ScriptError(`This needs Node 24, not ${process.version}.`);
  const folder = await realpath(await mkdtemp(path.join(tmpdir(), 'loopscope-')));
  try {
    const main = module ? 'main.mjs' : 'main.js';
    for (const [name, body] of Object.entries({ ...files, [main]: source })) {
      await mkdir(path.dirname(path.join(folder, name)), { recursive: true });
      await writeFile(path.join(folder, name), body);
    }
    const { error, stdout, stderr } = await new Promise((resolve) => {
      const options = { cwd: folder, env: { TZ: 'UTC' }, timeout: TIME_LIMIT };
      execFile(process.execPath, ['--require', REPORTER, main], options, (error, stdout, stderr) =>
        resolve({ error, stdout, stderr }),
      );
    });
    if (error?.killed) throw new ScriptError('Node did not finish the program.');
    /** @param {string} text */
    const linesOf = (text) => (text === '' ? [] : text.replaceAll(folder, '/app').replace(/\n$/, '').split('\n'));
    const uncaught = linesOf(stderr).flatMap((line) => (line.startsWith('\0') ? line.slice(1) : []));
    return { lines: linesOf(stdout), uncaught };
  } finally {
    await rm(folder, { recursive: true });
  }
}
