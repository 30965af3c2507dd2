// The public types for moving about in a run, and for mending a fragment.

/** What to look for. `file` is the snippet itself if left out. */
export type Target = 'step' | 'statement' | 'job' | 'output' | { line: number; file?: string };

/** Something that the snippet uses and never defines, with an edit that would supply it. */
export interface StandIn {
  kind: 'name' | 'element' | 'file';
  /** The name, the selector, or the path or specifier. */
  name: string;
  /** One sentence. Code in it stands between backticks. */
  message: string;
  /** Where `text` goes: "main.js" or "main.mjs" (the source), "index.html" (`html`), or a key of `files`, maybe new. */
  file: string;
  offset: number;
  text: string;
}
