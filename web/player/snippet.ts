// What a reader can edit: a program and everything that its run depends on. A snippet is never changed in place.
import type { FileEntry, Host, Input, Limits, ScheduleEntry } from 'loopscope';

export interface Snippet {
  readonly source: string;
  readonly host: Host;
  /** Left out: a module only if the source needs it. */
  readonly module?: boolean;
  readonly html: string;
  readonly files: Record<string, FileEntry>;
  readonly inputs: Input[];
  /** Which way each race goes. It names places in the text, so an edit drops it. */
  readonly schedule?: ScheduleEntry[];
  readonly seed?: number;
  /** The libraries that the snippet may import: for each name, its entry in `files`. */
  readonly packages?: Record<string, string>;
  /** Code that runs first, unseen. */
  readonly setup?: string;
  /** Left out: TypeScript only if the source is not JavaScript. */
  readonly typescript?: boolean;
  readonly limits?: Limits;
}

export const EMPTY_SNIPPET: Snippet = { source: '', host: 'browser', html: '', files: {}, inputs: [] };

/** Tells the owner of a snippet that the reader has made a new one from it. */
export class SnippetEvent extends Event {
  readonly snippet: Snippet;

  constructor(snippet: Snippet) {
    super('snippet-change');
    this.snippet = snippet;
  }
}

export const hasSameText = (a: Snippet, b: Snippet): boolean =>
  a.source === b.source && a.html === b.html && a.files === b.files;

const tidied = new WeakMap<Snippet, Snippet>();

/** The editor counts a line break as one character, and so must the engine. The same snippet gives the same result. */
export function withPlainLineBreaks(snippet: Snippet): Snippet {
  if (!snippet.source.includes('\r') && !snippet.html.includes('\r')) return snippet;
  const plain = (text: string) => text.replace(/\r\n?/g, '\n');
  const result = tidied.get(snippet) ?? { ...snippet, source: plain(snippet.source), html: plain(snippet.html) };
  tidied.set(snippet, result);
  return result;
}

export function withFile(snippet: Snippet, name: string, entry: FileEntry): Snippet {
  return { ...snippet, files: { ...snippet.files, [name]: entry } };
}

export function withoutFile(snippet: Snippet, name: string): Snippet {
  return { ...snippet, files: Object.fromEntries(Object.entries(snippet.files).filter(([other]) => other !== name)) };
}

/** An input without a time is timed from the one before it, so the new one never goes in front of such a one. */
export function withInput(snippet: Snippet, input: Input): Snippet {
  const later = snippet.inputs.findIndex(({ time = 0 }) => time > (input.time ?? Infinity));
  return { ...snippet, inputs: snippet.inputs.toSpliced(later < 0 ? Infinity : later, 0, input) };
}
