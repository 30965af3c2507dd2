// Rewrites `output` fences in a document's bytes. Every other byte stays, even one that is not UTF-8.
import type { TreeFence } from '../../markdown/tree.ts';
import { keyOf, linesOf } from './printed.ts';

export interface Mend {
  outputs: TreeFence[];
  /** As in a Verdict. Those past the end of `outputs` are added. */
  mended: (string[] | null)[];
}

/** One character a byte, with each line's break. */
export const splitLines = (bytes: Buffer): string[] => bytes.toString('latin1').split(/(?<=\n|\r(?!\n))/);

const asBytes = (text: string) => Buffer.from(text).toString('latin1');

function partsOf(line = '') {
  const [, before = '', marks = '', after = '', end = ''] = /^([^]*?)(`{3,}|~{3,})([^\r\n]*)([^]*)$/.exec(line) ?? [];
  return { before, marks, after, end };
}

const lastLineOf = ({ node }: TreeFence) => node.position?.end.line ?? 0;

/** A fence whose closing marks were forgotten takes in what follows, which an update would then wipe out. */
export function isClosed(lines: string[], fence: TreeFence): boolean {
  const { marks } = partsOf(lines[fence.line - 1]);
  const closing = partsOf(lines[lastLineOf(fence) - 1]);
  const holdsAnOpening = fence.text.split('\n').some((line) => line.trimStart().startsWith(marks));
  const endsInMarks = closing.marks.startsWith(marks) && /^[\s>]*$/.test(closing.before + closing.after);
  return lastLineOf(fence) > fence.line && endsInMarks && !holdsAnOpening;
}

function longestMarks(printed: string[], mark: string): number {
  const runs = printed.map((line) => /^\s*(`+|~+)/.exec(line)?.[1] ?? '');
  return runs.reduce((longest, run) => (run.startsWith(mark) ? Math.max(longest, run.length) : longest), 0);
}

/** The text of `fence` with each of `orders` in it. From the second on, they are new fences after it. */
function rewritten(lines: string[], fence: TreeFence, orders: string[][]): string {
  const opening = partsOf(lines[fence.line - 1]);
  const closing = partsOf(lines[lastLineOf(fence) - 1]);
  const { end, after } = opening;
  // Under a list's marker stand spaces. A quote's mark takes one space after it.
  const margin = opening.before.replace(/[^\s>]/g, ' ').replace(/>$/, '> ');
  const indented = (line: string) => (line === '' ? margin.trimEnd() : margin + asBytes(line)) + end;
  const fences = orders.map((printed, index) => {
    const mark = opening.marks.charAt(0);
    const needed = longestMarks(printed, mark) + 1;
    const top = (index === 0 ? opening.before : margin) + opening.marks.padEnd(needed, mark) + after + end;
    return top + printed.map(indented).join('') + closing.before + closing.marks.padEnd(needed, mark) + closing.after;
  });
  return fences.join(end + indented('')) + closing.end;
}

export function withMends(original: string[], mends: Mend[]): Buffer {
  const lines = [...original];
  for (const { outputs, mended } of mends) {
    for (const [index, fence] of outputs.entries()) {
      const own = index === outputs.length - 1 ? mended.slice(index) : mended.slice(index, index + 1);
      const orders = own.filter((printed) => printed !== null);
      if (own.length === 1 && orders[0] && keyOf(orders[0]) === keyOf(linesOf(fence.text))) continue;
      lines.fill('', fence.line - 1, lastLineOf(fence));
      if (orders.length > 0) lines[fence.line - 1] = rewritten(original, fence, orders);
      else if (/^[\s>]*$/.test(original[fence.line - 2] ?? '')) lines[fence.line - 2] = '';
    }
  }
  return Buffer.from(lines.join(''), 'latin1');
}
