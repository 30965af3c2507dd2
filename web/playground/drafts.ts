// The reader's own snippets, kept in this browser. Editing an example or a link starts a new draft and keeps the old.
import type { Snippet } from '../player/snippet.ts';

export interface Draft {
  id: string;
  snippet: Snippet;
}

/** Stored data: a release that changes its shape takes a new key, and reads this one to carry the drafts over. */
const KEY = 'loopscope.drafts.v1';

const isObject = (value: unknown): value is Record<string, unknown> => typeof value === 'object' && value !== null;

function isDraft(value: unknown): value is Draft {
  if (!isObject(value) || !isObject(value.snippet)) return false;
  const { source, host, html, files, inputs } = value.snippet;
  return (
    [value.id, source, html].every((text) => typeof text === 'string') &&
    (host === 'browser' || host === 'node') &&
    isObject(files) &&
    Array.isArray(inputs) &&
    inputs.every(isObject)
  );
}

/** Newest first. Storage that is blocked or damaged counts as empty. */
export function readDrafts(): Draft[] {
  try {
    const stored: unknown = JSON.parse(localStorage.getItem(KEY) ?? '[]');
    return Array.isArray(stored) ? stored.filter(isDraft) : [];
  } catch {
    return [];
  }
}

export const newDraftId = (): string => crypto.getRandomValues(new Uint32Array(2)).join('-');

/** Emptying a draft is the one way to be rid of it. */
const isBlank = ({ source, html, files }: Snippet) => (source + html).trim() === '' && Object.keys(files).length === 0;

/** Reads before it writes, as another tab may have saved too. Says whether the browser took it. */
export function saveDraft(draft: Draft): boolean {
  const others = readDrafts().filter(({ id, snippet }) => id !== draft.id && !isBlank(snippet));
  try {
    localStorage.setItem(KEY, JSON.stringify([draft, ...others]));
    return true;
  } catch {
    return false;
  }
}

export function titleOf({ snippet }: Draft): string {
  const firstLine = /\S.*/.exec(snippet.source)?.[0] ?? 'Empty';
  return firstLine.length > 40 ? `${firstLine.slice(0, 40)}…` : firstLine;
}
