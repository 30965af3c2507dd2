// `loopscope/markdown`: the examples of a document, for tools of your own.
import { fencesOf } from './document.ts';
import { groupOrThrow, type Example } from './examples.ts';

export { FenceError, type Example, type Fence } from './examples.ts';

/** `file` is named in errors, and is read as MDX if it ends in `.mdx`. Throws a FenceError. */
export function readExamples(text: string, file?: string): Example[] {
  const fences = fencesOf(text, file?.endsWith('.mdx') ?? false);
  return groupOrThrow(
    fences.map(({ info, text, line }) => ({ info, text, line })),
    file,
  );
}
