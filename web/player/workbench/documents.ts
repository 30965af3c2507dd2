// The texts of a snippet that the editor can show: its source, its HTML and its files.
import type { AgentInfo, StandIn } from 'loopscope';
import { withFile, type Snippet } from '../snippet.ts';

export type Language = 'javascript' | 'html' | 'text';

export interface SnippetDocument {
  /** The name that the engine's locations give it. */
  name: string;
  title: string;
  /** The accessible name of its text box. */
  label: string;
  placeholder: string;
  language: Language;
  text: string;
  /** Left out if it cannot be edited. */
  withText?: (text: string) => Snippet;
}

export const MAIN = 'main.js';
export const PAGE = 'index.html';
const MAIN_MODULE = 'main.mjs';

export const documentName = (file: string): string => (file === MAIN_MODULE ? MAIN : file);

function languageOf(name: string): Language {
  if (/\.([cm]?[jt]s|json)$/.test(name)) return 'javascript';
  return /\.(html?|svg)$/.test(name) ? 'html' : 'text';
}

export function documentsOf(snippet: Snippet): SnippetDocument[] {
  const main: SnippetDocument = {
    name: MAIN,
    title: MAIN,
    label: 'Code',
    placeholder: 'Paste JavaScript, TypeScript or a whole HTML page.',
    language: /^\s*</.test(snippet.source) ? 'html' : 'javascript',
    text: snippet.source,
    withText: (source) => ({ ...snippet, source }),
  };
  const page: SnippetDocument = {
    name: PAGE,
    title: 'HTML',
    label: 'HTML',
    placeholder: 'The body of the page, such as <button>Go</button>. The script runs after it.',
    language: 'html',
    text: snippet.html,
    withText: (html) => ({ ...snippet, html }),
  };
  const libraries = Object.values(snippet.packages ?? {});
  // The other entries are replies, which the network tab edits.
  const files = Object.entries(snippet.files).flatMap(([name, text]): SnippetDocument[] => {
    if (typeof text !== 'string' || libraries.includes(name)) return [];
    const placeholder = 'The snippet can import, require, read or fetch this file.';
    const withText = (newText: string) => withFile(snippet, name, newText);
    return [{ name, title: name, label: name, placeholder, language: languageOf(name), text, withText }];
  });
  return [main, ...(snippet.host === 'browser' ? [page] : []), ...files];
}

/** The code of workers that is in no file, such as that of a Blob. */
export function scriptsOf(agents: AgentInfo[]): SnippetDocument[] {
  const byFile = new Map<string, SnippetDocument>();
  for (const { name, script } of agents) {
    if (!script || byFile.has(script.file)) continue;
    const { file, text } = script;
    byFile.set(file, { name: file, title: name, label: name, placeholder: '', language: 'javascript', text });
  }
  return [...byFile.values()];
}

/** The snippet with each stand-in written into its document, or into a new file. */
export function withStandIns(snippet: Snippet, standIns: StandIn[]): Snippet {
  // From the back, so that each offset still holds.
  return standIns
    .toSorted((a, b) => a.offset - b.offset)
    .reduceRight((mended, { file, offset, text }) => {
      const document = documentsOf(mended).find(({ name }) => name === documentName(file));
      if (!document?.withText) return withFile(mended, file, text);
      return document.withText(document.text.slice(0, offset) + text + document.text.slice(offset));
    }, snippet);
}

/** Why `name` will not do for a new file, or an empty string. */
export function objectionTo(name: string, snippet: Snippet): string {
  if (name === '') return 'Give the file a name, such as data.json.';
  const isTaken = [MAIN, PAGE].includes(documentName(name)) || Object.hasOwn(snippet.files, name);
  return isTaken ? `The name ${name} is taken.` : '';
}
