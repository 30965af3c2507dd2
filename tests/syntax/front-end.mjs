// Runs the engine's front end through the native `dump_syntax` tool.
import { spawnSync } from 'node:child_process';
import path from 'node:path';

const tool = path.join(process.env.LOOPSCOPE_NATIVE_BUILD ?? 'build/native', 'tests/syntax/dump_syntax');
const GOALS = ['script', 'eval', 'commonjs', 'module'];
const FAILURES = ['syntax', 'unsupported', 'limit'];

function encode({ source, goal }) {
  const header = String.fromCharCode(GOALS.indexOf(goal), source.length & 0xffff, source.length >> 16);
  return Buffer.from(header + source, 'utf16le');
}

function decode(line) {
  const [isValid, ...parts] = JSON.parse(line);
  if (isValid) return { tree: parts };
  const [failure, message, hint, start, end] = parts;
  return { error: { failure: FAILURES[failure], message, hint, start, end } };
}

/** For each `{ source, goal }`, its `{ tree }` or its `{ error }`. */
export function parseAll(programs) {
  const input = Buffer.concat(programs.map(encode));
  const { status, stdout, stderr, error } = spawnSync(tool, { input, encoding: 'latin1', maxBuffer: 2 ** 29 });
  if (stdout === null) throw error;
  const lines = stdout.split('\n').slice(0, -1);
  if (status !== 0) throw new Error(`Crashed on: ${programs[lines.length]?.source.slice(0, 500)}\n${stderr}`);
  return lines.map(decode);
}
