// What an `output` fence is compared with, and how.
import type { OutputEntry } from '../../types.ts';

/** As the last line of an endless program's output: more follows. */
export const MORE = '...';

/** Paths and positions say nothing about the order of things, and would change with each edit. */
const STACK_FRAME = /\n {2,}at [^\n]*(?::\d+:\d+\)?|<anonymous>\)?|\(index \d+\))(?=(?: \{|,)?(?:\n|$))/g;

/** Leaves out what editors and Markdown do not keep: white space at the ends, and the kind of space or line break. */
export function linesOf(text: string): string[] {
  const plain = Buffer.from(text).toString().replaceAll('\0', '\uFFFD').replace(/\r\n?/g, '\n');
  const kept = plain.replace(STACK_FRAME, '').trimEnd();
  return kept === '' ? [] : kept.split('\n').map((line) => line.trimEnd());
}

/** All that the console shows, but Loopscope's own remarks. */
export function printedLines(output: Pick<OutputEntry, 'kind' | 'text'>[]): string[] {
  const entries = output.filter(({ kind }) => kind !== 'note');
  return linesOf(entries.map(({ text }) => text).join('\n'));
}

export const keyOf = (lines: string[]): string => lines.join('\n').replaceAll('\u00A0', ' ');

export const endsOpen = (lines: string[]): boolean => lines.at(-1) === MORE || lines.at(-1) === '…';
