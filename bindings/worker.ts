// `loopscope/worker`: the engine in a web worker, so that a page stays responsive and a run can be cancelled.
import { checkOptions, checkSource } from './options.ts';
import type { FoundMoment, PageElement, RunSummary, Step } from './types.ts';
import type { TypeScriptRunOptions } from './typescript.ts';
import type { Answers, Program, Query, Question, Reply } from './worker-protocol.ts';
import { startThread } from './worker-start.ts';

export interface WorkerRun extends RunSummary {
  at(step: number, options?: { limit?: number }): Promise<Step>;
  page(step: number): Promise<PageElement | null>;
  nameMoment(step: number): Promise<string>;
  findMoment(name: string): Promise<FoundMoment>;
  dispose(): void;
}

interface Pending {
  question: Question;
  resolve(answer: unknown): void;
  reject(reason: unknown): void;
}

/** Any number of runs can share one. The worker starts with the first. */
export class WorkerEngine {
  #worker: Worker | undefined;
  #pending = new Map<number, Pending>();
  #lastId = 0;

  /** Aborting `signal` before the run is ready stops its work at once, and rejects with the signal's reason. */
  async run(source: string, options: TypeScriptRunOptions = {}, signal?: AbortSignal): Promise<WorkerRun> {
    signal?.throwIfAborted();
    const program: Program = {
      id: ++this.#lastId,
      source: checkSource(source),
      options: { ...checkOptions(options), typescript: options.typescript },
    };
    const cancel = () => this.#cancel(program, signal?.reason);
    signal?.addEventListener('abort', cancel);
    try {
      return {
        ...(await this.#ask(program, { type: 'summary' })),
        at: (step, { limit } = {}) => this.#ask(program, { type: 'at', step, limit }),
        page: (step) => this.#ask(program, { type: 'page', step }),
        nameMoment: (step) => this.#ask(program, { type: 'nameMoment', step }),
        findMoment: (name) => this.#ask(program, { type: 'findMoment', name }),
        dispose: () => void this.#ask(program, { type: 'dispose' }).catch(() => undefined),
      };
    } finally {
      signal?.removeEventListener('abort', cancel);
    }
  }

  /** Ends the worker, and rejects whatever it had not answered. A later call starts a new one. */
  terminate(reason: unknown = new Error('The engine was terminated.')): void {
    this.#endWorker();
    for (const pending of this.#pending.values()) pending.reject(reason);
    this.#pending.clear();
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
    };
    worker.onerror = () => this.terminate(new Error('The worker that runs the engine could not start.'));
    return worker;
  }

  #endWorker(): void {
    this.#worker?.terminate();
    this.#worker = undefined;
  }

  /** A busy worker reads no message, so it is ended, and the other questions go to its successor. */
  #cancel(program: Program, reason: unknown): void {
    this.#endWorker();
    for (const [id, pending] of this.#pending) {
      if (pending.question.program === program) {
        this.#pending.delete(id);
        pending.reject(reason);
      } else {
        this.#post(pending.question);
      }
    }
  }
}
