// The messages between worker.ts and its thread. Each question carries its whole program, so that a new worker can
// answer it when the one that made the run has been ended.
import type { Explanations } from './explanation-types.ts';
import type { Topic } from './explanations.ts';
import type { FoundMoment, Orders, PageElement, Run, RunSummary, Step } from './types.ts';
import type { TypeScriptRunOptions } from './typescript.ts';

export interface Program {
  id: number;
  source: string;
  options: TypeScriptRunOptions;
}

export type Query =
  | { type: 'summary' }
  | { type: 'at'; step: number; limit?: number }
  | { type: 'page'; step: number }
  | { type: 'find'; parts: Parameters<Run['find']> }
  | { type: 'nameMoment'; step: number }
  | { type: 'findMoment'; name: string }
  | { type: 'explain'; topic: Topic; parts: unknown[] }
  | { type: 'orders' }
  | { type: 'dispose' };

export interface Answers {
  summary: RunSummary;
  at: Step;
  page: PageElement | null;
  find: number | null;
  nameMoment: string;
  findMoment: FoundMoment;
  explain: ReturnType<Explanations[Topic]>;
  orders: Orders;
  dispose: undefined;
}

export interface Question {
  id: number;
  program: Program;
  query: Query;
}

/** Sent to the thread, which sends it back as soon as it is not busy. The thread also sends one when it starts. */
export type Ping = 'ping';

export type Reply = { id: number; answer: Answers[keyof Answers] } | { id: number; error: unknown };
