// The methods of a run that explain it. They check what they are given, and the engine answers.
import type { Explanations, PromiseDetail, Timeline, Variables, Why } from './explanation-types.ts';
import { checkQuestion, checkTime } from './options.ts';

export type Topic = keyof Explanations;

export interface Question {
  job?: number;
  frame?: number;
  limit?: number;
  openLimit?: number;
  ids?: number[];
  open?: number[];
  from?: number;
  to?: number;
  start?: number;
  end?: number;
}

/** `ask` gives the engine's answer as JSON. It throws if there is no such step. */
export function createExplanations(ask: (topic: Topic, step: number, question: Question) => string): Explanations {
  const answer = (topic: Topic, step: number, options: unknown = {}): unknown =>
    JSON.parse(ask(topic, step, checkQuestion(options)));
  return {
    why(step, options) {
      const why = answer('why', step, options) as Why | null;
      if (!why) throw new RangeError(`There is no job ${options?.job} at step ${step}.`);
      return why;
    },
    promises: (step, options) => answer('promises', step, options) as PromiseDetail[],
    variables: (step, options) => answer('variables', step, options) as Variables,
    timeline: (options) => answer('timeline', 0, options) as Timeline,
    stepAt: (time) => answer('stepAt', 0, { end: checkTime(time) }) as number,
  };
}

/** The same methods, for a run that is elsewhere. */
export type RemoteExplanations = {
  [Name in Topic]: (...parts: Parameters<Explanations[Name]>) => Promise<ReturnType<Explanations[Name]>>;
};

export function forwardExplanations(send: (topic: Topic, parts: unknown[]) => Promise<unknown>): RemoteExplanations {
  const topics: Topic[] = ['why', 'promises', 'variables', 'timeline', 'stepAt'];
  const methods = topics.map((topic) => [topic, (...parts: unknown[]) => send(topic, parts)]);
  return Object.fromEntries(methods) as RemoteExplanations;
}
