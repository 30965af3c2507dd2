// `loopscope/remark`: wraps each marked fence in <loop-scope>, and leaves its highlighting to the site.
import type { Example, Fence } from './examples.ts';
import { planMarkup, withLanguage, type Markup, type PluginOptions } from './markup.ts';
import { fencesIn, type TreeNode } from './tree.ts';

export type { Example, Fence, PluginOptions };

/** A node that both remark-rehype and MDX turn into that element, with no raw HTML. */
function element(tag: string, attributes: Record<string, string>, children: TreeNode[]): TreeNode {
  // rehype leaves out a boolean attribute of HTML whose value is empty.
  const flags = ['autoplay', 'readonly'].filter((name) => attributes[name] === '');
  const hProperties = { ...attributes, ...Object.fromEntries(flags.map((name) => [name, 'true'])) };
  return { type: 'loopscope', data: { hName: tag, hProperties }, children };
}

function marked(node: TreeNode, markup: Markup | undefined): TreeNode[] {
  if (!markup) return markup === null ? [] : [node];
  const { tag, attributes, label } = markup.wrapper;
  const heading = label ? [element(label.tag, {}, [{ type: 'text', value: label.text }])] : [];
  if (markup.language) node.lang = withLanguage(node.lang ?? '', markup.language);
  return [element(tag, attributes, [...heading, node])];
}

export default function remarkLoopscope(
  options: PluginOptions = {},
): (tree: TreeNode, file?: { path?: string }) => void {
  return (tree, file) => {
    const { plan } = planMarkup(fencesIn(tree), file?.path, options);
    const markupOf = new Map(Array.from(plan, ([{ node }, markup]) => [node, markup]));
    for (const parent of new Set(Array.from(plan.keys(), (fence) => fence.parent))) {
      parent.children = parent.children?.flatMap((node) => marked(node, markupOf.get(node)));
    }
  };
}
