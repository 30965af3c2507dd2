// A question to a run, kept answered: one request at a time, always for the newest question.
import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { WorkerRun } from 'loopscope/worker';

/** For how many milliseconds the last answer may stay in sight, so that a quick one replaces it without a flash. */
const GRACE = 120;

interface Request<Question> {
  readonly run: WorkerRun;
  readonly question: Question;
}

export class Answer<Question, Value> implements ReactiveController {
  /** An answer that comes after its question was replaced is dropped. */
  last: (Request<Question> & ({ value: Value } | { value?: undefined; error: string })) | undefined;
  isPending = false;
  /** Whether `last` has been out of date for too long to be shown. */
  isOverdue = false;

  readonly #host: ReactiveControllerHost;
  readonly #ask: (run: WorkerRun, question: Question) => Promise<Value>;
  #wanted: Request<Question> | undefined;
  #isAsking = false;
  #graceTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(host: ReactiveControllerHost, ask: (run: WorkerRun, question: Question) => Promise<Value>) {
    this.#host = host;
    this.#ask = ask;
    host.addController(this);
  }

  hostDisconnected(): void {
    this.clear();
  }

  clear(): void {
    this.#wanted = this.last = undefined;
    this.#endWaiting();
  }

  /** Questions are compared as JSON. */
  want(run: WorkerRun, question: Question): void {
    if (this.#wanted?.run === run && JSON.stringify(this.#wanted.question) === JSON.stringify(question)) return;
    this.#wanted = { run, question };
    this.isPending = true;
    this.#graceTimer ??= setTimeout(() => {
      this.isOverdue = true;
      this.#host.requestUpdate();
    }, GRACE);
    if (!this.#isAsking) void this.#catchUp();
  }

  #endWaiting(): void {
    clearTimeout(this.#graceTimer);
    this.#graceTimer = undefined;
    this.isPending = this.isOverdue = false;
  }

  async #catchUp(): Promise<void> {
    this.#isAsking = true;
    while (this.#wanted && this.isPending) {
      const request = this.#wanted;
      const reply = await this.#ask(request.run, request.question).then(
        (value) => ({ value }),
        (error: unknown) => ({ error: error instanceof Error ? error.message : String(error) }),
      );
      if (request !== this.#wanted) continue;
      this.last = { ...request, ...reply };
      this.#endWaiting();
      this.#host.requestUpdate();
    }
    this.#isAsking = false;
  }
}
