// Finds the fences that were surely meant to be checked and are not, so that they do not pass in silence.
import { isMarked } from '../../markdown/examples.ts';
import type { TreeFence } from '../../markdown/tree.ts';
import type { Problem } from './verdict.ts';

/** The word is not in a quoted value or a file's name. */
const LOOKS_MARKED = /^[\s>]*(?:```|~~~)[^"'[=]*(?<![-/])\bloopscope\b(?![-./])/i;

export function overlookedFences(text: string, fences: TreeFence[]): Problem[] {
  const withoutComments = text.replace(/<!--[^]*?(?:-->|$)/g, (comment) => comment.replace(/[^\r\n]/g, ''));
  const lines = withoutComments.split(/\r\n?|\n/);
  for (const { info, line, node } of fences) lines.fill('', isMarked(info) ? line - 1 : line, node.position?.end.line);
  const openings = new Set(fences.map(({ line }) => line));
  return lines.flatMap((written, index) => {
    if (!LOOKS_MARKED.test(written)) return [];
    const why = openings.has(index + 1)
      ? 'Write `loopscope` as a word of its own, after the language.'
      : 'Markdown does not see a fence that is indented, or right under an HTML tag. MDX does: see --mdx.';
    return [{ line: index + 1, isWarning: true, message: `This is not checked. ${why}` }];
  });
}
