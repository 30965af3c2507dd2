// What the reader has done with each question, kept in this browser.
import type { Answer, Practice, Question } from 'loopscope/link';

export interface Progress extends Answer {
  solved?: boolean;
}

/**
 * Stored data: a release that changes its shape takes a new prefix, and reads this one to carry the progress over. Each
 * question has a key of its own, so that two tabs never write over each other's work on different questions.
 */
const PREFIX = 'loopscope.progress.v1:';

/** What the browser would not store. It lasts as long as the page. */
const unsaved = new Map<string, Progress>();
const changes = new EventTarget();

function readStored(id: string): Progress {
  try {
    const { prediction, source, solved } = JSON.parse(localStorage.getItem(PREFIX + id) ?? '{}') as Record<
      string,
      unknown
    >;
    const isLines = Array.isArray(prediction) && prediction.every((line) => typeof line === 'string');
    return {
      prediction: isLines ? prediction : undefined,
      source: typeof source === 'string' ? source : undefined,
      solved: solved === true,
    };
  } catch {
    return {};
  }
}

/** Storage that is blocked or damaged counts as empty. */
export const readProgress = (id: string): Progress => unsaved.get(id) ?? readStored(id);

export const isUnsaved = (id: string): boolean => unsaved.has(id);

/** The first prediction is never replaced, and what was solved stays solved. */
export function saveProgress(id: string, news: Progress): void {
  const old = readProgress(id);
  const progress = {
    prediction: old.prediction ?? news.prediction,
    source: news.source ?? old.source,
    solved: old.solved === true || news.solved,
  };
  try {
    localStorage.setItem(PREFIX + id, JSON.stringify(progress));
    unsaved.delete(id);
  } catch {
    unsaved.set(id, progress);
  }
  changes.dispatchEvent(new Event('change'));
}

export function forgetProgress(): void {
  for (const key of Object.keys(localStorage)) if (key.startsWith(PREFIX)) localStorage.removeItem(key);
  changes.dispatchEvent(new Event('change'));
}

/** Also for changes in another tab, and those made while this page lay in the browser's history. */
export function watchProgress(listener: () => void, signal?: AbortSignal): void {
  changes.addEventListener('change', listener, { signal });
  for (const type of ['storage', 'pageshow']) addEventListener(type, listener, { signal });
}

/** A question in a link has no name, so it goes by a hash (FNV-1a) of what it asks. This is stored data too. */
export function idInPractice({ title = '' }: Practice, { kind, snippet, goal = [] }: Question): string {
  const text = JSON.stringify([title, kind, snippet.source, snippet.host ?? 'browser', snippet.module ?? null, goal]);
  let hash = 0xcbf29ce484222325n;
  for (const byte of new TextEncoder().encode(text)) hash = BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n);
  return `link/${hash.toString(36)}`;
}
