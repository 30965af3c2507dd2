// The state of a player: which run it holds, which step of it is on show, and whether it is playing.
import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { PageElement, Step } from 'loopscope';
import type { WorkerRun } from 'loopscope/worker';
import { DEFAULT_WORK, engine, runSnippet } from './engine.ts';
import type { Snippet } from './snippet.ts';

const MORE_WORK_FACTOR = 5;
const LIST_LIMIT = 40;
const STEP_INTERVAL = 750;
/** A position that stays at the last step, whatever the length of the next run. */
const END = Infinity;

/** A step, the last step, or a way to find one in a run. */
export type Position = number | 'end' | ((run: WorkerRun) => number | Promise<number>);

interface Loaded {
  /** As it ran: after Keep running, with a higher limit than the player's. */
  readonly snippet: Snippet;
  readonly run: WorkerRun;
  readonly lastPage: PageElement | null;
}

/** All that the views draw from. */
export interface Moment extends Loaded {
  readonly index: number;
  /** Undefined if the run has no steps. */
  readonly step: Step | undefined;
  readonly page: PageElement | null;
  /** Whether the reader moved here, rather than edited the snippet. */
  readonly isSought: boolean;
}

export class Playback implements ReactiveController {
  moment: Moment | undefined;
  isPlaying = false;
  /** A multiple of the usual pace. */
  speed = 1;
  /** Why a run is under way, if one is. */
  busyWith: 'snippet' | 'more-work' | undefined;
  /** Set when the engine itself could not be used. */
  fault: string | undefined;

  readonly #host: ReactiveControllerHost;
  #loaded: Loaded | undefined;
  #loading: AbortController | undefined;
  #position = 0;
  /** Moves that depend on the run, in the order that they were asked for. */
  #searches: ((run: WorkerRun) => number | Promise<number>)[] = [];
  #isFetching = false;
  #onSettled: (() => void)[] = [];
  #playTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(host: ReactiveControllerHost) {
    this.#host = host;
    host.addController(this);
  }

  hostDisconnected(): void {
    this.pause();
    this.#loaded?.run.dispose();
    this.#loaded = undefined;
    this.stopRunning();
  }

  /** Shows a snippet after `delay`. With no position, a reader who was at the end stays there to see the new output. */
  open(snippet: Snippet, position?: Position, delay = 0): void {
    void this.#load(snippet, 'snippet', delay);
    const wasAtEnd = this.#position === END;
    this.#position = 0;
    this.seek(position ?? (wasAtEnd ? END : 0));
  }

  /** Plays on in a snippet whose run is the same up to the step on show. */
  continueWith(snippet: Snippet): void {
    // The step that ends the old run is not part of the shared past.
    const { index = 0, run } = this.moment ?? {};
    this.#position = Math.max(0, Math.min(index, (run?.stepCount ?? 0) - 2));
    this.isPlaying = true;
    void this.#load({ ...snippet, limits: this.#loaded?.snippet.limits }, 'snippet');
  }

  keepRunning(): void {
    if (!this.#loaded) return;
    this.goToEnd();
    const { snippet } = this.#loaded;
    const work = (snippet.limits?.work ?? DEFAULT_WORK) * MORE_WORK_FACTOR;
    void this.#load({ ...snippet, limits: { ...snippet.limits, work } }, 'more-work');
  }

  stopRunning(): void {
    this.#loading?.abort();
    this.busyWith = undefined;
    this.#moveTo(this.#position);
  }

  seek(position: Position): void {
    this.pause();
    if (typeof position === 'function') {
      this.#searches.push(position);
    } else {
      this.#searches = [];
      this.#place(position === 'end' ? END : position);
    }
    void this.#fetchMoment();
  }

  stepBy(distance: number): void {
    this.seek(this.#index + distance);
  }

  goToEnd(): void {
    this.seek(END);
  }

  pause(): void {
    clearTimeout(this.#playTimer);
    this.isPlaying = false;
    this.#host.requestUpdate();
  }

  /** Plays on from the step on show, after a look at it. */
  play(): void {
    this.isPlaying = true;
    this.#moveTo(this.#position === END ? 0 : this.#index);
  }

  togglePlay(): void {
    if (this.isPlaying) {
      this.pause();
      return;
    }
    if (this.#position !== END) this.#place(this.#index + 1);
    else this.#place(0);
    this.isPlaying = true;
    void this.#fetchMoment();
  }

  /** Resolves once `moment` is the step that was last asked for, or the engine has failed. */
  async settled(): Promise<void> {
    if (this.busyWith || this.#isFetching) await new Promise<void>((resolve) => this.#onSettled.push(resolve));
  }

  /** Where the slider stands: ahead of `moment` while the step that it was dragged to is being fetched. */
  get sliderIndex(): number {
    return this.busyWith ? (this.moment?.index ?? 0) : this.#index;
  }

  /** While a run is under way its length is unknown, and moves are kept for when it arrives. */
  get #lastIndex(): number {
    return this.#loaded && !this.busyWith ? Math.max(0, this.#loaded.run.stepCount - 1) : END;
  }

  get #index(): number {
    return Math.min(this.#position, this.#lastIndex);
  }

  #place(index: number): void {
    this.#position = index > 0 && index >= this.#lastIndex ? END : Math.max(0, Math.trunc(index) || 0);
    this.#host.requestUpdate();
  }

  #moveTo(index: number): void {
    this.#place(index);
    void this.#fetchMoment();
  }

  async #load(snippet: Snippet, reason: typeof this.busyWith, delay = 0): Promise<void> {
    this.#loading?.abort();
    clearTimeout(this.#playTimer);
    const { signal } = (this.#loading = new AbortController());
    this.busyWith = reason;
    this.#host.requestUpdate();
    if (delay > 0) await new Promise((resolve) => setTimeout(resolve, delay));
    try {
      const run = await runSnippet(engine, snippet, signal);
      const lastPage = run.stepCount > 0 ? await run.page(run.stepCount - 1) : null;
      if (signal.aborted) {
        run.dispose();
        return;
      }
      this.#loaded?.run.dispose();
      this.#loaded = { snippet, run, lastPage };
      this.busyWith = this.fault = undefined;
      await this.#fetchMoment();
    } catch (error) {
      if (!signal.aborted) this.#fail(error);
    }
  }

  /** One request at a time, always for the newest position, so that dragging the slider builds up no backlog. */
  async #fetchMoment(): Promise<void> {
    if (this.#isFetching) return;
    this.#isFetching = true;
    try {
      while (this.#loaded && !this.busyWith) {
        const [loaded, index, searches] = [this.#loaded, this.#index, this.#searches];
        const search = searches.shift();
        if (search) {
          const found = loaded.run.stepCount > 0 ? await search(loaded.run) : 0;
          if (searches === this.#searches) this.#place(found);
          continue;
        }
        const isSought = this.moment?.run === loaded.run;
        if (isSought && this.moment?.index === index) break;
        const [step, page] =
          loaded.run.stepCount > 0
            ? await Promise.all([loaded.run.at(index, { limit: LIST_LIMIT }), loaded.run.page(index)])
            : [undefined, null];
        this.moment = { ...loaded, index, step, page, isSought };
        this.#host.requestUpdate();
      }
      this.#playOn();
    } catch (error) {
      this.#fail(error);
    } finally {
      this.#isFetching = false;
      if (!this.busyWith) this.#settle();
    }
  }

  #settle(): void {
    for (const resolve of this.#onSettled.splice(0)) resolve();
  }

  #playOn(): void {
    clearTimeout(this.#playTimer);
    if (!this.isPlaying || this.busyWith) return;
    if (this.#index === this.#lastIndex) this.pause();
    else this.#playTimer = setTimeout(() => this.#moveTo(this.#index + 1), STEP_INTERVAL / this.speed);
  }

  #fail(error: unknown): void {
    this.#loaded?.run.dispose();
    this.#loaded = this.moment = this.busyWith = undefined;
    this.fault = error instanceof Error ? error.message : String(error);
    this.pause();
    this.#settle();
  }
}
