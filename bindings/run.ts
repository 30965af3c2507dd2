// A run as callers see it: its summary as plain data, and its steps read on demand.
import { string } from './checks.ts';
import type { NativeRun } from './engine.js';
import { createExplanations, type Question, type Topic } from './explanations.ts';
import { checkListLimit } from './options.ts';
import { nativeTarget } from './target.ts';
import type { Diagnosis, FoundMoment, Outcome, PageElement, Run, RunSummary, Step } from './types.ts';

/** Where the steps come from, as JSON. */
export interface Trace {
  at(step: number, limit: number): string;
  page(step: number): string;
  find: NativeRun['find'];
  nameMoment(step: number): string;
  findMoment(name: string): string;
  explain(topic: Topic, step: number, question: Question): string;
  release(): void;
}

const LARGEST_LIMIT = 2 ** 31 - 1;

/** Frees the trace of a run that was dropped without `dispose`. */
const abandoned = new FinalizationRegistry<Trace>((trace) => trace.release());

export function createRun(summary: RunSummary, trace?: Trace): Run {
  function traceFor(step: number): Trace {
    if (!Number.isInteger(step) || step < 0 || step >= summary.stepCount) {
      throw new RangeError(`There is no step ${step}: the run has ${summary.stepCount} steps, counted from 0.`);
    }
    if (!trace) throw new Error('The run has been disposed of.');
    return trace;
  }

  // The methods can outlive the object that holds them, so it is their shared function that is watched.
  if (trace) abandoned.register(traceFor, trace, traceFor);
  return {
    ...summary,
    ...createExplanations((topic, step, question) => traceFor(step).explain(topic, step, question)),
    at(step, { limit = Infinity } = {}) {
      const nativeLimit = checkListLimit(limit) > LARGEST_LIMIT ? -1 : Math.floor(limit);
      return JSON.parse(traceFor(step).at(step, nativeLimit)) as Step;
    },
    page: (step) => JSON.parse(traceFor(step).page(step)) as PageElement | null,
    find: (from, target, options) =>
      JSON.parse(traceFor(from).find(from, ...nativeTarget(target, options))) as number | null,
    nameMoment: (step) => JSON.parse(traceFor(step).nameMoment(step)) as string,
    findMoment(name) {
      string(name, 'The name');
      if (summary.stepCount === 0) return { step: 0, exact: name === 'start' || name === 'end' };
      return JSON.parse(traceFor(0).findMoment(name)) as FoundMoment;
    },
    dispose() {
      abandoned.unregister(traceFor);
      trace?.release();
      trace = undefined;
    },
  };
}

/** A run that has nothing to show but why it failed. */
export function failedRun(outcome: Outcome, diagnosis: Diagnosis): Run {
  const error = { kind: 'uncaught', text: diagnosis.message, step: 0, time: 0, agent: 'main' } as const;
  const output = outcome === 'syntax-error' ? [error] : [];
  return createRun({
    outcome,
    diagnosis,
    output,
    stepCount: 0,
    module: false,
    lists: [],
    phases: [],
    agents: [],
    requests: [],
    standIns: [],
  });
}
