// The one worker that all the players of a page share.
import { WorkerEngine, type WorkerRun } from 'loopscope/worker';
import type { Snippet } from './snippet.ts';

export const DEFAULT_WORK = 400_000_000;

export const engine = new WorkerEngine();

/** An article keeps to one worker until its reader edits. Orders are then searched for on that too. */
export const workers = { keepToOne: false };

export function runSnippet(on: WorkerEngine, { source, ...options }: Snippet, signal: AbortSignal): Promise<WorkerRun> {
  const limits = { ...options.limits, work: options.limits?.work ?? DEFAULT_WORK };
  return on.run(source, { ...options, limits, trace: true }, signal);
}
