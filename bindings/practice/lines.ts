// Compares what a program prints with what someone says that it prints, line by line.
import type { ScheduleEntry } from '../order-types.ts';
import type { OutputEntry } from '../types.ts';

export interface Line {
  text: string;
  /** The index in `run.output` of the message that it is part of. */
  entry: number;
}

export interface Verdict {
  isRight: boolean;
  /** Code in it stands between backticks. */
  message: string;
  /** The run that shows the mistake, and the index in its output of the first wrong line, if that was printed. */
  mistake?: { schedule: ScheduleEntry[]; entry?: number };
}

const LONGEST_QUOTE = 80;

/** Spacing and blank lines are never what a question is about. */
export const tidyLines = (lines: string[]): string[] =>
  lines.map((line) => line.trim().replace(/\s+/g, ' ')).filter((line) => line !== '');

/** Without Loopscope's notes and the frames under an error. */
export function printedLines(output: OutputEntry[]): Line[] {
  return output.flatMap(({ kind, text }, entry) => {
    const lines = kind === 'note' ? [] : text.split('\n').filter((line) => !/^ {4,}at /.test(line));
    return tidyLines(lines).map((line) => ({ text: line, entry }));
  });
}

/** Undefined if there is none. */
export function firstDifference(printed: Line[], stated: string[]): number | undefined {
  const index = printed.findIndex(({ text }, place) => text !== stated[place]);
  if (index >= 0) return index;
  return printed.length < stated.length ? printed.length : undefined;
}

export function quote(text: string): string {
  const shown = text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
  return `\`${shown.replaceAll('`', "'")}\``;
}
