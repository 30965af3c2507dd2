// `loopscope/worker`: the engine in a web worker, so that a page stays responsive and a run can be cancelled.
import { forwardExplanations, type RemoteExplanations } from './explanations.ts';
import { checkOptions, checkSource } from './options.ts';
import type { FoundMoment, Orders, PageElement, Run, RunSummary, Step } from './types.ts';
import type { TypeScriptRunOptions } from './typescript.ts';
import type { Answers, Program, Query, Question, Reply } from './worker-protocol.ts';
import { startThread } from './worker-start.ts';

export interface WorkerRun extends RunSummary, RemoteExplanations {
  at(step: number, options?: { limit?: number }): Promise<Step>;
  page(step: number): Promise<PageElement | null>;
  find(...parts: Parameters<Run['find']>): Promise<number | null>;
  nameMoment(step: number): Promise<string>;
  findMoment(name: string): Promise<FoundMoment>;
  dispose(): void;
}

interface Pending {
  question: Question;
  isCancelled?: boolean;
  resolve(answer: unknown): void;
  reject(reason: unknown): void;
}

/** How many milliseconds a cancelled run may go on. Ending the worker costs every other run its trace. */
const GRACE = 200;

/** Any number of runs can share one. The worker starts with the first. */
export class WorkerEngine {
  #worker: Worker | undefined;
  #pending = new Map<number, Pending>();
  #lastId = 0;

  /** Aborting `signal` before the run is ready stops its work, and rejects at once with the signal's reason. */
  async run(source: string, options: TypeScriptRunOptions = {}, signal?: AbortSignal): Promise<WorkerRun> {
    const program = this.#program(source, options);
    return {
      ...(await this.#askUntilAborted(program, { type: 'summary' }, signal)),
      ...forwardExplanations((topic, parts) => this.#ask(program, { type: 'explain', topic, parts })),
      at: (step, { limit } = {}) => this.#ask(program, { type: 'at', step, limit }),
      page: (step) => this.#ask(program, { type: 'page', step }),
      find: (...parts) => this.#ask(program, { type: 'find', parts }),
      nameMoment: (step) => this.#ask(program, { type: 'nameMoment', step }),
      findMoment: (name) => this.#ask(program, { type: 'findMoment', name }),
      dispose: () => this.#dispose(program),
    };
  }

  /** `engine.orders`. Questions about runs wait behind it, so give it an engine of its own if they must not. */
  async orders(source: string, options: TypeScriptRunOptions = {}, signal?: AbortSignal): Promise<Orders> {
    return this.#askUntilAborted(this.#program(source, options), { type: 'orders' }, signal);
  }

  /** Ends the worker, and rejects whatever it had not answered. A later call starts a new one. */
  terminate(reason: unknown = new Error('The engine was terminated.')): void {
    this.#endWorker();
    for (const pending of this.#pending.values()) pending.reject(reason);
    this.#pending.clear();
  }

  #program(source: string, options: TypeScriptRunOptions): Program {
    return {
      id: ++this.#lastId,
      source: checkSource(source),
      options: { ...checkOptions(options), typescript: options.typescript },
    };
  }

  async #askUntilAborted<Q extends Query>(
    program: Program,
    query: Q,
    signal?: AbortSignal,
  ): Promise<Answers[Q['type']]> {
    signal?.throwIfAborted();
    const cancel = () => this.#cancel(program, signal?.reason);
    signal?.addEventListener('abort', cancel);
    try {
      return await this.#ask(program, query);
    } finally {
      signal?.removeEventListener('abort', cancel);
    }
  }

  #ask<Q extends Query>(program: Program, query: Q): Promise<Answers[Q['type']]> {
    return new Promise((resolve, reject) => {
      const question = { id: ++this.#lastId, program, query };
      this.#pending.set(question.id, { question, resolve, reject });
      this.#post(question);
    });
  }

  #post(question: Question): void {
    this.#worker ??= this.#startWorker();
    this.#worker.postMessage(question);
  }

  #startWorker(): Worker {
    const worker = startThread();
    worker.onmessage = ({ data: reply }: MessageEvent<Reply>) => {
      const pending = this.#pending.get(reply.id);
      this.#pending.delete(reply.id);
      if ('error' in reply) pending?.reject(reply.error);
      else pending?.resolve(reply.answer);
      if (pending?.isCancelled) this.#dispose(pending.question.program);
      this.#watchForCancelled();
    };
    worker.onerror = () => this.terminate(new Error('The worker that runs the engine could not start, or has died.'));
    return worker;
  }

  #endWorker(): void {
    this.#worker?.terminate();
    this.#worker = undefined;
  }

  #dispose(program: Program): void {
    this.#ask(program, { type: 'dispose' }).catch(() => undefined);
  }

  #cancel(program: Program, reason: unknown): void {
    for (const pending of this.#pending.values()) {
      if (pending.question.program !== program) continue;
      pending.isCancelled = true;
      pending.reject(reason);
    }
    this.#watchForCancelled();
  }

  /** A busy worker reads no message. One that stays on a cancelled question is ended, and its successor gets the rest. */
  #watchForCancelled(): void {
    const [current] = this.#pending.values();
    if (!current?.isCancelled) return;
    setTimeout(() => {
      if (!this.#pending.has(current.question.id)) return;
      this.#endWorker();
      for (const [id, { isCancelled, question }] of this.#pending) {
        if (isCancelled) this.#pending.delete(id);
        else this.#post(question);
      }
    }, GRACE);
  }
}
