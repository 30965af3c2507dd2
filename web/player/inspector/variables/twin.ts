// Variables come from running the program again, which can take seconds. So they are asked of a twin of the run in a
// worker of its own, and stepping never waits behind them.
import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { WorkerEngine, type WorkerRun } from 'loopscope/worker';
import { runSnippet } from '../../engine.ts';
import type { Snippet } from '../../snippet.ts';

const engine = new WorkerEngine();

export class Twin implements ReactiveController {
  #held: { snippet: Snippet; run: Promise<WorkerRun>; loading: AbortController } | undefined;

  constructor(host: ReactiveControllerHost) {
    host.addController(this);
  }

  hostDisconnected(): void {
    this.#release();
  }

  of(snippet: Snippet): Promise<WorkerRun> {
    if (this.#held?.snippet !== snippet) {
      this.#release();
      const loading = new AbortController();
      this.#held = { snippet, run: runSnippet(engine, snippet, loading.signal), loading };
    }
    return this.#held.run;
  }

  #release(): void {
    this.#held?.loading.abort();
    this.#held?.run.then(
      (run) => run.dispose(),
      () => undefined,
    );
    this.#held = undefined;
  }
}
