// The format of tests/programs/: a snippet whose comments say how to run it and what the real runtime printed.
//
//   // host: node               or browser
//   // module: true
//   // html: <button>Go</button>          these two repeat for more lines
//   // file data.txt: first line
//   // input: click #go         also `type #name TEXT`, `key #name Enter`, `prompt TEXT`, `confirm false`
//   …
//   // expect: a line of standard output
//   // uncaught: Error: what nothing caught
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { root } from '../steps/command.mjs';

/**
 * @typedef {import('loopscope').Input} Input
 * @typedef {{ source: string, host: 'node' | 'browser', module: boolean, html?: string,
 *   files: Record<string, string>, inputs: Input[] }} Program
 * @typedef {{ lines: string[], uncaught: string[] }} Recording
 */

const PROGRAMS_FOLDER = path.join(root, 'tests/programs');

const DIRECTIVE = /^\/\/ (host|module|html|input|expect|uncaught|file \S+):(?: (.*))?$/;
const RECORDED = /^\/\/ (expect|uncaught):.*\n?/gm;

/**
 * @param {string} text
 * @returns {Input}
 */
function parseInput(text) {
  const [type, ...words] = /** @type {[Input['type'], ...string[]]} */ (text.split(' '));
  if (type === 'click') return { type, target: words.join(' ') };
  if (type === 'prompt' || type === 'confirm') return { type, text: words.join(' ') };
  return { type, target: words[0], [type === 'key' ? 'key' : 'text']: words.slice(1).join(' ') };
}

/**
 * @param {string} source
 * @returns {{ program: Program, recording: Recording }}
 */
export function parseProgram(source) {
  /** @type {Map<string, string[]>} */
  const found = new Map();
  for (const line of source.split('\n')) {
    const [, name, text = ''] = DIRECTIVE.exec(line) ?? [];
    if (name) found.set(name, [...(found.get(name) ?? []), text]);
  }
  const [host] = found.get('host') ?? [];
  if (host !== 'node' && host !== 'browser') throw new Error('A program needs `// host: node` or `// host: browser`.');
  const files = [...found].filter(([name]) => name.startsWith('file '));
  return {
    program: {
      source,
      host,
      module: found.get('module')?.[0] === 'true',
      html: found.get('html')?.join('\n'),
      files: Object.fromEntries(files.map(([name, lines]) => [name.slice('file '.length), lines.join('\n')])),
      inputs: (found.get('input') ?? []).map(parseInput),
    },
    recording: { lines: found.get('expect') ?? [], uncaught: found.get('uncaught') ?? [] },
  };
}

/**
 * The source with this recording in place of its old one.
 * @param {string} source
 * @param {Recording} recording
 */
export function withRecording(source, { lines, uncaught }) {
  /** @type {(name: string) => (text: string) => string} */
  const comment = (name) => (text) => (text === '' ? `// ${name}:\n` : `// ${name}: ${text}\n`);
  const expected = lines.flatMap((line) => line.split('\n')).map(comment('expect'));
  const errors = uncaught.map((text) => text.replace(/\n.*/s, '')).map(comment('uncaught'));
  return `${source.replace(RECORDED, '').trimEnd()}\n${expected.join('')}${errors.join('')}`;
}

/** Every program of the tests, with its path from their folder as its name. */
export function readPrograms() {
  return readdirSync(PROGRAMS_FOLDER, { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith('.js'))
    .sort()
    .map((name) => ({ name, ...parseProgram(readFileSync(path.join(PROGRAMS_FOLDER, name), 'utf8')) }));
}

/**
 * What can be compared with a real runtime in the output of a run of Loopscope.
 * @param {readonly { kind: string, text: string }[]} output
 * @returns {Recording}
 */
export function recordingOf(output) {
  /** @param {string[]} kinds */
  const texts = (...kinds) => output.filter(({ kind }) => kinds.includes(kind)).map(({ text }) => text);
  return { lines: texts('log', 'info', 'debug').flatMap((text) => text.split('\n')), uncaught: texts('uncaught') };
}

/**
 * Our recording, with each uncaught error cut down to the real one where it holds that. Ours also have a stack.
 * @param {Recording} ours
 * @param {Recording} real
 */
export function comparable(ours, real) {
  const uncaught = ours.uncaught.map((text, index) => {
    const wanted = real.uncaught[index];
    return wanted !== undefined && text.includes(wanted) ? wanted : text;
  });
  return { ...ours, uncaught };
}
