// A folder outside the checkout, in which a test uses the package as its users would.
import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { after } from 'node:test';
import { root } from '../../scripts/steps/command.mjs';

export const manifest = JSON.parse(readFileSync(path.join(root, 'package.json'), 'utf8'));
export const program = path.join(root, manifest.bin.loopscope);

/** A code fence. */
export const fence = (info, ...lines) => ['```' + info, ...lines, '```\n'].join('\n');

export function workspace() {
  const cwd = realpathSync(mkdtempSync(path.join(tmpdir(), 'loopscope-')));
  after(() => rmSync(cwd, { recursive: true }));
  function write(files) {
    for (const [name, text] of Object.entries(files)) {
      mkdirSync(path.dirname(path.join(cwd, name)), { recursive: true });
      writeFileSync(path.join(cwd, name), text);
    }
  }
  /** Writes `files`, and runs the command beside them. */
  function loopscope(commandLine, files = {}, input = '') {
    write(files);
    const args = commandLine.match(/\S+/g) ?? [];
    const { status, stdout, stderr } = spawnSync(program, args, { cwd, input, encoding: 'utf8', maxBuffer: 2 ** 26 });
    return { status, stdout, stderr };
  }
  return { cwd, write, loopscope, read: (name, encoding = 'utf8') => readFileSync(path.join(cwd, name), encoding) };
}
