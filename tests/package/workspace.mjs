// A folder outside the checkout, in which a test uses the package as its users would.
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { after } from 'node:test';
import { root } from '../../scripts/steps/command.mjs';

export const manifest = JSON.parse(readFileSync(path.join(root, 'package.json'), 'utf8'));
export const program = path.join(root, manifest.bin.loopscope);

/** The Node that started `npm test`, which may be as old as the package allows. */
export const usersNode = process.env.LOOPSCOPE_USERS_NODE ?? process.execPath;

/** A code fence. */
export const fence = (info, ...lines) => ['```' + info, ...lines, '```\n'].join('\n');

export function workspace() {
  const cwd = realpathSync(mkdtempSync(path.join(tmpdir(), 'loopscope-')));
  after(() => rmSync(cwd, { recursive: true, maxRetries: 5 }));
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
  /** Stands in for installing these from the registry, or for `loopscope`, from the checkout. */
  function borrow(...names) {
    for (const name of names) {
      const link = path.join(cwd, 'node_modules', name);
      mkdirSync(path.dirname(link), { recursive: true });
      symlinkSync(name === 'loopscope' ? root : path.join(root, 'node_modules', name), link);
    }
  }
  /** Runs a shell script there, as a user would. Throws if it fails. */
  function shell(script, variables = {}) {
    const PATH = [path.join(cwd, 'node_modules/.bin'), path.dirname(usersNode), process.env.PATH].join(path.delimiter);
    const inherited = Object.entries(process.env).filter(
      ([name]) => !/^(NODE_TEST|npm_(config_(local_)?prefix|package))/.test(name),
    );
    const env = { ...Object.fromEntries(inherited), PATH, ...variables };
    return execFileSync('sh', ['-ec', script], { cwd, env, encoding: 'utf8', stdio: 'pipe' });
  }
  return {
    cwd,
    write,
    loopscope,
    borrow,
    shell,
    read: (name, encoding = 'utf8') => readFileSync(path.join(cwd, name), encoding),
  };
}
