// Shows how two lists of lines differ.
import { structuredPatch } from 'diff';

const MOST_LINES = 40;
const WIDEST_LINE = 300;

const marked = (mark: string, lines: string[]) => lines.map((line) => mark + line);
const text = (lines: string[]) => lines.map((line) => `${line}\n`).join('');

/** Indented, and cut to what a person would read. */
export function listing(lines: string[], most = MOST_LINES): string[] {
  const shown = lines
    .slice(0, most)
    .map((line) => (line.length > WIDEST_LINE ? `${line.slice(0, WIDEST_LINE)}…` : line));
  return marked('    ', lines.length > most ? [...shown, `(${lines.length - most} more lines)`] : shown);
}

export function difference(written: string[], printed: string[]): string[] {
  // Past this many edits, finding the fewest takes long and helps nobody.
  const patch = structuredPatch('', '', text(written), text(printed), '', '', { context: 3, maxEditLength: 1000 });
  const hunks = patch?.hunks.flatMap(({ lines, oldStart }) => [
    ...(oldStart > 1 ? ['  ...'] : []),
    ...lines.map((line) => `${line.charAt(0)} ${line.slice(1)}`),
  ]);
  return listing(hunks ?? [...marked('- ', written.slice(0, MOST_LINES / 2)), ...marked('+ ', printed)]);
}
