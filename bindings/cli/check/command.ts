// `loopscope check`: runs the marked snippets of Markdown files, and checks or rewrites their `output` fences.
import path from 'node:path';
import { buffer } from 'node:stream/consumers';
import { load } from '../../index.ts';
import { configFor, optionsOf } from '../../markdown/config.ts';
import { fencesOf } from '../../markdown/document.ts';
import { groupFences } from '../../markdown/examples.ts';
import type { Engine } from '../../types.ts';
import { decode, readBytes, replaceFile } from '../files.ts';
import { CHECK_FAILED, EXIT_CODES, parseArguments, UsageError } from '../usage.ts';
import { findDocuments } from './documents.ts';
import { overlookedFences } from './overlooked.ts';
import { isClosed, splitLines, withMends, type Mend } from './update.ts';
import { judge, type Problem } from './verdict.ts';

const OPTIONS = { update: { type: 'boolean' }, config: { type: 'string' }, mdx: { type: 'boolean' } } as const;

interface Checking {
  engine: Engine;
  settings: { update?: boolean; config?: string; mdx?: boolean };
  tally: Record<'snippets' | 'failed' | 'updated' | 'updatable' | 'silent', number>;
}

const UNCLOSED = 'This fence seems to lack its closing marks, so it was not updated.';

/** Reports each problem. With --update, returns the document's new bytes if they differ. */
async function checkDocument(file: string, bytes: Buffer, { engine, settings, tally }: Checking) {
  const name = file === '-' ? '<stdin>' : file;
  const text = decode(bytes);
  if (bytes.subarray(0, 4).includes(0)) throw new UsageError(`Cannot read ${name}: it is not UTF-8 text.`);
  if (!/loopscope/i.test(text)) return undefined;
  const report = ({ line, message, details = [], isWarning }: Problem) =>
    console.error('%s', [`${name}:${line}  ${isWarning ? 'Warning: ' : ''}${message}`, ...details].join('\n'));
  const fences = fencesOf(text, settings.mdx ?? path.extname(file) === '.mdx');
  overlookedFences(text, fences).forEach(report);
  const examples = groupFences(fences, ({ line, message }) => {
    report({ line, message });
    tally.snippets++;
    tally.failed++;
  });
  const config = configFor(file, settings.config);
  const lines = splitLines(bytes);
  const mends: Mend[] = [];
  for (const example of examples) {
    const { outputs } = example;
    const problems: Problem[] = [];
    for (const verdict of await judge(engine, example, optionsOf(example, config))) {
      const { mended } = verdict;
      const unclosed = mended && settings.update && outputs.find((fence) => !isClosed(lines, fence));
      if (unclosed) problems.push({ line: unclosed.line, message: UNCLOSED });
      else if (mended && settings.update) mends.push({ outputs, mended });
      else problems.push(...verdict.problems);
      if (mended && !settings.update) tally.updatable++;
    }
    problems.forEach(report);
    tally.snippets++;
    if (problems.some(({ isWarning }) => !isWarning)) tally.failed++;
    if (outputs.length === 0 && !example.goal) tally.silent++;
  }
  return mends.length > 0 ? { updated: withMends(lines, mends), mends, name } : undefined;
}

const counted = (count: number, noun: string) => `${count} ${noun}${count === 1 ? '' : 's'}`;

function summary({ snippets, failed, updated, updatable, silent }: Checking['tally'], files: number): string {
  if (snippets === 0)
    return `No fence in ${counted(files, 'file')} is marked, as in \`\`\`js loopscope. Nothing was run.`;
  const parts = [`${snippets - failed} passed`];
  if (failed > 0) parts.push(`${failed} failed`);
  if (updated > 0) parts.push(`${updated} updated`);
  if (silent > 0) parts.push(`${silent} with no output fence`);
  const advice = updatable > 0 ? ' To accept what is printed, add --update.' : '';
  return `${counted(snippets, 'snippet')} in ${counted(files, 'file')}: ${parts.join(', ')}.${advice}`;
}

async function readStandardInput(): Promise<Buffer> {
  const bytes = process.stdin.isTTY ? undefined : await buffer(process.stdin);
  if (bytes?.length) return bytes;
  throw new UsageError('Name the files to check, such as "docs/**/*.md", or pipe one in.');
}

export async function checkCommand(args: string[]): Promise<number> {
  const { values: settings, positionals } = parseArguments(args, OPTIONS);
  const files = findDocuments(positionals.length > 0 ? positionals : ['-']);
  const tally = { snippets: 0, failed: 0, updated: 0, updatable: 0, silent: 0 };
  const checking = { engine: await load(), settings, tally };
  const tell = settings.update && files.includes('-') ? console.error : console.log;
  for (const file of files) {
    const bytes = file === '-' ? await readStandardInput() : readBytes(file);
    const change = await checkDocument(file, bytes, checking);
    if (file === '-' && settings.update) process.stdout.write(change?.updated ?? bytes);
    else if (change) replaceFile(file, bytes, change.updated);
    for (const { outputs } of change?.mends ?? [])
      tell('%s', `${change?.name ?? ''}:${outputs[0]?.line ?? 0}  Updated.`);
    tally.updated += change?.mends.length ?? 0;
  }
  tell('%s', summary(tally, files.length));
  return tally.failed > 0 ? CHECK_FAILED : EXIT_CODES.finished;
}
