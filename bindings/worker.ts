// `loopscope/worker`: the engine in a web worker, so that a page stays responsive and a run can be cancelled.
import { forwardExplanations, type RemoteExplanations } from './explanations.ts';
import { checkOptions, checkSource } from './options.ts';
import type { FoundMoment, Orders, PageElement, Run, RunSummary, Step } from './types.ts';
import type { TypeScriptRunOptions } from './typescript.ts';
import { compileEngine } from './wasm-file.ts';
import type { Answers, Ping, Program, Query, Question, Reply } from './worker-protocol.ts';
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

let compiling: Promise<WebAssembly.Module> | undefined;

/** The page fetches and compiles the engine once, for all its workers. After a failure it tries again. */
function sharedModule(): Promise<WebAssembly.Module> {
  return (compiling ??= compileEngine().catch((error: unknown) => {
    compiling = undefined;
    throw error;
  }));
}

/** Any number of runs can share one. The worker starts with the first. */
export class WorkerEngine {
  #worker: Worker | undefined;
  #pending = new Map<number, Pending>();
  #lastId = 0;
  /** How many the worker has sent. None means that it is still loading. */
  #pings = 0;
  #watch: ReturnType<typeof setTimeout> | undefined;

  /** Aborting `signal` before the run is ready stops its work, and rejects at once with the signal's reason. */
  async run(source: string, options: TypeScriptRunOptions = {}, signal?: AbortSignal): Promise<WorkerRun> {
    const program = this.#program(source, options);
    let isDisposed = false;
    const ask = <Q extends Query>(query: Q) => {
      const answer = this.#ask(program, query);
      // A late question makes the run again, and nobody would free that.
      if (isDisposed) this.#dispose(program);
      return answer;
    };
    return {
      ...(await this.#askUntilAborted(program, { type: 'summary' }, signal)),
      ...forwardExplanations((topic, parts) => ask({ type: 'explain', topic, parts })),
      at: (step, { limit } = {}) => ask({ type: 'at', step, limit }),
      page: (step) => ask({ type: 'page', step }),
      find: (...parts) => ask({ type: 'find', parts }),
      nameMoment: (step) => ask({ type: 'nameMoment', step }),
      findMoment: (name) => ask({ type: 'findMoment', name }),
      dispose: () => {
        isDisposed = true;
        this.#dispose(program);
      },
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
    worker.onmessage = ({ data }: MessageEvent<Reply | Ping>) => {
      if (data === 'ping') this.#pings++;
      else this.#take(data);
    };
    worker.onerror = () => this.terminate(new Error('The worker that runs the engine could not start, or has died.'));
    sharedModule()
      .then((compiled) => worker.postMessage(compiled))
      .catch((error: unknown) => worker === this.#worker && this.terminate(error));
    return worker;
  }

  #take(reply: Reply): void {
    const pending = this.#pending.get(reply.id);
    this.#pending.delete(reply.id);
    if ('error' in reply) pending?.reject(reply.error);
    else pending?.resolve(reply.answer);
    if (pending?.isCancelled) this.#dispose(pending.question.program);
    this.#watchForCancelled();
  }

  #endWorker(): void {
    this.#worker?.terminate();
    this.#worker = undefined;
    this.#pings = 0;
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

  /**
   * A busy worker reads no message. One that stays busy with a cancelled question is ended, and its successor gets the
   * rest. One that only waits for a download is left to wait, or on a slow line it would never get to the end of it.
   */
  #watchForCancelled(): void {
    const [current] = this.#pending.values();
    if (!current?.isCancelled || this.#watch !== undefined) return;
    const pings = this.#pings;
    this.#worker?.postMessage('ping' satisfies Ping);
    this.#watch = setTimeout(() => {
      this.#watch = undefined;
      if (this.#pending.has(current.question.id) && pings > 0 && pings === this.#pings) this.#replaceWorker();
      this.#watchForCancelled();
    }, GRACE);
  }

  #replaceWorker(): void {
    this.#endWorker();
    for (const [id, { isCancelled, question }] of this.#pending) {
      if (isCancelled) this.#pending.delete(id);
      else this.#post(question);
    }
  }
}
