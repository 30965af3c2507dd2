// Finds the fences in the text of a Markdown or MDX document.
// package.json holds the parser, micromark, at 4.0.2: 4.0.3 copies all its events at the end of every list.
import { fromMarkdown } from 'mdast-util-from-markdown';
import { frontmatterFromMarkdown } from 'mdast-util-frontmatter';
import { frontmatter } from 'micromark-extension-frontmatter';
import { fencesIn, type TreeFence } from './tree.ts';

/**
 * MDX has no indented code and no raw HTML, so a fence may be indented, or stand right under a tag. Its JSX and
 * expressions are read as prose: a mistake in them is for the site's build to find.
 */
const ABSENT_FROM_MDX = ['codeIndented', 'htmlFlow'];
/** Fences are blocks, so what is inside a paragraph need not be parsed. */
const INLINE = ['attention', 'autolink', 'codeText', 'htmlText', 'labelEnd', 'labelStartImage', 'labelStartLink'];

/** Offsets in the nodes count from after a byte order mark. */
export function fencesOf(text: string, isMdx: boolean): TreeFence[] {
  const tree = fromMarkdown(text, {
    extensions: [frontmatter(['yaml', 'toml']), { disable: { null: [...INLINE, ...(isMdx ? ABSENT_FROM_MDX : [])] } }],
    mdastExtensions: [frontmatterFromMarkdown(['yaml', 'toml'])],
  });
  return fencesIn(tree);
}
