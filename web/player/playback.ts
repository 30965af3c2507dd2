// The state of a player: which run it holds, which step of it is on show, and whether it is playing.
import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { Input, PageElement, Step, Target } from 'loopscope';
import type { WorkerRun } from 'loopscope/worker';
import { DEFAULT_WORK, engine, runSnippet } from './engine.ts';
import { withInput, type Snippet } from './snippet.ts';
import { count } from './wording.ts';

const MORE_WORK_FACTOR = 5;
const LIST_LIMIT = 40;
const STEP_INTERVAL = 750;
/** How long after the step on show an input arrives, in virtual milliseconds. */
const INPUT_DELAY = 0.1;
/** The virtual milliseconds that the engine takes over each key, from its press to the next. */
const KEY_TIME = 100;
/** A position that stays at the last step, whatever the length of the next run. */
const END = Infinity;

/** A step, the last step, or a way to find one in a run. */
export type Position = number | 'end' | ((run: WorkerRun) => number | Promise<number>);

/** How far one move goes. */
export type Stride = Extract<Target, string>;

type Search = (run: WorkerRun, from: number) => number | Promise<number>;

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

/** A recording may end before its run does, so the last step stands for all the rest. */
export const isAtEnd = ({ index, run }: Moment): boolean => index >= run.stepCount - 1;

function durationOf({ type, text = '' }: Input): number {
  return type === 'click' ? 0 : KEY_TIME * (type === 'key' ? 1 : Array.from(text).length);
}

export class Playback implements ReactiveController {
  moment: Moment | undefined;
  isPlaying = false;
  /** Why the last move went nowhere, or so far. It holds until the next. */
  remark: string | undefined;
  /** Why a run is under way, if one is. */
  busyWith: 'snippet' | 'more-work' | undefined;
  /** Whether that run may take longer than the usual limit allows, and so needs a way to stop it. */
  isBusyForLong = false;
  /** Set when the engine itself could not be used. */
  fault: string | undefined;

  readonly #host: ReactiveControllerHost;
  #wanted: Snippet | undefined;
  #loaded: Loaded | undefined;
  #loading: AbortController | undefined;
  #position = 0;
  /** Moves that depend on the run, in the order that they were asked for. */
  #searches: Search[] = [];
  /** When the reader's last input is over. The step on show lags behind that, as it is played to at a reader's pace. */
  #inputEnd = 0;
  #speed = 1;
  #stride: Stride = 'step';
  #isFetching = false;
  #onSettled: (() => void)[] = [];
  #playTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(host: ReactiveControllerHost) {
    this.#host = host;
    host.addController(this);
  }

  /** A multiple of the usual pace. */
  get speed(): number {
    return this.#speed;
  }

  set speed(speed: number) {
    if (speed > 0) this.#speed = speed;
    this.#host.requestUpdate();
  }

  get stride(): Stride {
    return this.#stride;
  }

  set stride(stride: Stride) {
    this.#stride = stride;
    this.#host.requestUpdate();
  }

  hostDisconnected(): void {
    this.pause();
    this.#loaded?.run.dispose();
    this.#loaded = undefined;
    this.stopRunning();
    this.fault = undefined;
  }

  /** Shows a snippet after `delay`. With no position, a reader who was at the end stays there to see the new output. */
  open(snippet: Snippet, position?: Position, delay = 0): void {
    void this.#load(snippet, 'snippet', delay);
    const wasAtEnd = this.#position === END;
    this.#position = this.#inputEnd = 0;
    this.#searches = [];
    this.seek(position ?? (wasAtEnd ? END : 0));
  }

  /** Plays on in the snippet that it returns. That has `input` after the step on show, and after the reader's last. */
  addInput(snippet: Snippet, input: Input): Snippet {
    const { index = 0, run, step } = this.moment ?? {};
    const time = Number((Math.max(step?.time ?? 0, this.#inputEnd) + INPUT_DELAY).toFixed(3));
    const continued = withInput(snippet, { ...input, time });
    this.#inputEnd = time + durationOf(input);
    // The step that ends the old run is not part of the shared past.
    this.#position = Math.max(0, Math.min(index, (run?.stepCount ?? 0) - 2));
    this.#searches = [];
    this.isPlaying = true;
    void this.#load({ ...continued, limits: this.#loaded?.snippet.limits }, 'snippet');
    return continued;
  }

  /** After a fault. */
  tryAgain(): void {
    if (this.#wanted) this.open(this.#wanted);
  }

  keepRunning(): void {
    // An edit may be waiting for its run.
    const snippet = this.busyWith ? this.#wanted : this.#loaded?.snippet;
    if (!snippet) return;
    this.goToEnd();
    const work = (snippet.limits?.work ?? DEFAULT_WORK) * MORE_WORK_FACTOR;
    void this.#load({ ...snippet, limits: { ...snippet.limits, work } }, this.busyWith ?? 'more-work');
  }

  stopRunning(): void {
    this.#loading?.abort();
    // Only a run that was given more work has an earlier one to go back to.
    if (this.busyWith === 'snippet') this.#fail('It was stopped before it had ended.');
    this.busyWith = undefined;
    this.#moveTo(this.#position);
  }

  seek(position: Position | Search): void {
    this.pause();
    this.remark = undefined;
    if (typeof position === 'function') {
      this.#searches.push(position);
    } else {
      this.#searches = [];
      this.#place(position === 'end' ? END : position);
    }
    void this.#fetchMoment();
  }

  /** Past the last such step lies the end, and before the first the start. */
  move(backwards: boolean, stride = this.#stride): void {
    this.pause();
    this.#advance(backwards, stride);
  }

  /** With no direction it goes forwards if it can, and else back. */
  runTo(target: Target, backwards?: boolean): void {
    this.seek(async (run: WorkerRun, from: number) => {
      const found =
        (await run.find(from, target, { backwards })) ??
        (backwards === undefined ? await run.find(from, target, { backwards: true }) : null);
      const when = backwards === undefined ? 'at no other' : backwards ? 'at no earlier' : 'at no later';
      if (found === null && typeof target === 'object') this.remark = `Line ${target.line} runs ${when} step.`;
      return found ?? from;
    });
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
    this.isPlaying = true;
    if (this.#position === END) this.#moveTo(0);
    else this.#advance(false, this.#stride);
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

  #advance(backwards: boolean, stride: Stride): void {
    const search: Search = async (run, from) => {
      const found = (await run.find(from, stride, { backwards })) ?? (backwards ? 0 : run.stepCount - 1);
      const passed = Math.abs(found - from) - 1;
      const hasLeapt = stride === 'step' && passed > 0;
      this.remark = hasLeapt
        ? `This goes on for ${count(passed)} more steps, which only the slider visits.`
        : undefined;
      return found;
    };
    if (stride === 'step' && this.#searches.length === 0 && !this.busyWith) {
      // The next step is nearly always the answer, so the slider need not wait for it.
      const from = this.#index;
      this.#place(from + (backwards ? -1 : 1));
      this.#searches.push((run) => search(run, from));
    } else {
      this.#searches.push(search);
    }
    void this.#fetchMoment();
  }

  #place(index: number): void {
    // A reader who goes back means the next input for that moment.
    if (index < this.#index) this.#inputEnd = 0;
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
    this.#wanted = snippet;
    this.busyWith = reason;
    this.isBusyForLong = (snippet.limits?.work ?? 0) > DEFAULT_WORK;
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
        const [search] = searches;
        if (search) {
          const found = loaded.run.stepCount > 0 ? await search(loaded.run, index) : 0;
          searches.shift();
          if (searches === this.#searches) this.#place(found);
          else this.remark = undefined;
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
    else this.#playTimer = setTimeout(() => this.#advance(false, this.#stride), STEP_INTERVAL / this.#speed);
  }

  #fail(error: unknown): void {
    this.#loaded?.run.dispose();
    this.#loaded = this.moment = this.busyWith = undefined;
    this.#searches = [];
    this.fault = error instanceof Error ? error.message : String(error);
    this.pause();
    this.#settle();
  }
}
