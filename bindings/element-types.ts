// The types of `loopscope/element`, which defines <loop-scope>. Its code is built from web/embed/.
import type { TypeScriptRunOptions } from './typescript.ts';

export interface StepDetail {
  /** Counts from 1, as the player does. 0 if nothing ran. */
  step: number;
  stepCount: number;
  caption: string;
  /** What has been printed so far. */
  output: string[];
}

/** Each of these reflects the attribute of its name. Setting null removes that. */
export interface LoopScopeAttributes {
  host: string | null;
  module: string | null;
  typescript: string | null;
  seed: string | null;
  source: string | null;
  config: string | null;
  link: string | null;
  panels: string | null;
  start: string | null;
  note: string | null;
  goal: string | null;
  prompt: string | null;
  theme: string | null;
  height: string | null;
  playground: string | null;
  autoplay: boolean;
  readonly: boolean;
  quiz: boolean;
  free: boolean;
  get options(): string | null;
  set options(options: TypeScriptRunOptions | string | null);
}

/** The methods load the player if it is not there yet, and resolve once their step is drawn. */
export interface LoopScopeElement extends HTMLElement, LoopScopeAttributes {
  /** Counts from 1. 0 until a step is on show. */
  step: number;
  readonly stepCount: number;
  readonly playing: boolean;
  load(): Promise<void>;
  play(): Promise<void>;
  pause(): Promise<void>;
  /** Takes what `start` does. */
  seek(moment: number | string): Promise<void>;
  /** A link to what is on show: a URL of the playground, or only the fragment if no playground is known. */
  toLink(): Promise<string>;
}

export interface LoopScopeEvents {
  'loopscope-ready': CustomEvent<StepDetail>;
  'loopscope-step': CustomEvent<StepDetail>;
  'loopscope-edit': CustomEvent<{ source: string }>;
  'loopscope-error': CustomEvent<{ message: string }>;
}

declare global {
  interface HTMLElementTagNameMap {
    'loop-scope': LoopScopeElement;
  }
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type -- It merges the events into the DOM's own.
  interface GlobalEventHandlersEventMap extends LoopScopeEvents {}
}
