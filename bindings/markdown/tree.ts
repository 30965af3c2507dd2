// Finds the fences in a Markdown syntax tree (mdast).
import type { Fence } from './examples.ts';

/** As much of mdast as is used here, so that the package needs no types of others. */
export interface TreeNode {
  type: string;
  children?: TreeNode[];
  value?: unknown;
  lang?: string | null;
  meta?: string | null;
  data?: object;
  position?: { start: { line: number; offset?: number }; end: { line: number; offset?: number } };
}

export interface TreeFence extends Fence {
  node: TreeNode;
  parent: TreeNode;
}

export function fencesIn(parent: TreeNode): TreeFence[] {
  return (parent.children ?? []).flatMap((node) => {
    if (node.type !== 'code') return fencesIn(node);
    const info = [node.lang, node.meta].filter(Boolean).join(' ');
    return [
      { info, text: String(node.value).replace(/\r\n?/g, '\n'), line: node.position?.start.line ?? 0, node, parent },
    ];
  });
}
