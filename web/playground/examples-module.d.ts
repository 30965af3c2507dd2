// scripts/learn/vite-plugin.mjs writes this module.
declare module 'virtual:examples' {
  import type { LinkSnippet } from 'loopscope/link';

  const examples: { group: string; title: string; isFirst: boolean; snippet: LinkSnippet }[];
  export default examples;
}
