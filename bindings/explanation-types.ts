// The public types of what a run explains: why, frames at rest, promises, variables and the timeline.
// In every sentence here, code stands between backticks.
import type { Job, PromiseState, SourceLocation } from './types.ts';

/** A step to jump to, with a sentence on it. `line` is 0 and `location` null where no code is to blame. */
export interface Link {
  step: number;
  line: number;
  location: SourceLocation | null;
  /** Virtual milliseconds. */
  time: number;
  text: string;
  /** The id of the job that it speaks of. */
  job: number | null;
}

export interface Cause extends Link {
  /** `gap` stands for the middle of a long chain, and `step` is the step that was asked about. */
  kind: 'script' | 'schedule' | 'due' | 'settle' | 'queue' | 'start' | 'input' | 'gap' | 'step';
  /** For a gap: how many links are left out. */
  count?: number;
}

export type RuleId =
  | 'run-to-completion'
  | 'microtasks-first'
  | 'microtask-order'
  | 'microtasks-drain'
  | 'ticks-first'
  | 'tick-order'
  | 'task-order'
  | 'task-priority'
  | 'node-phases'
  | 'timer-delay'
  | 'timer-clamp'
  | 'promise-pending'
  | 'promise-adoption'
  | 'await-pauses'
  | 'next-frame'
  | 'idle-time'
  | 'outside-work'
  | 'message-delivery';

/** Something that a job had to wait for. `text` says what, and `step` is where that starts. */
export interface Wait extends Link {
  rule: RuleId;
  /** The rule, in one sentence. */
  ruleText: string;
  /** How many jobs went first by this rule, or 0. `job` is the first of them. */
  count: number;
}

export interface Why {
  /** The answer in a sentence or two. */
  summary: string;
  /** The job that is explained, or null if none runs at the step. */
  job: Job | null;
  /** From the script down to the step. */
  causes: Cause[];
  /** In the order of their steps. */
  waitedFor: Wait[];
}

export type CoroutineKind = 'async' | 'generator' | 'async generator';

/** A frame that has left the stack and can come back. */
export interface ParkedFrame {
  /** Its `id` on the stack, before and after. */
  id: number;
  name: string;
  coroutine: CoroutineKind;
  /** `queued`: what it awaited is ready. `created`: a generator that has not begun. */
  state: 'awaiting' | 'queued' | 'yielded' | 'created';
  /** Where it will go on. */
  line: number;
  location: SourceLocation | null;
  /** The job that will resume it, while it is awaiting or queued. */
  job?: number;
  /** The promise that it awaits. */
  promise?: PromiseState;
}

/** How a promise hangs on another: `all` and its kin combine it, and `follows` means that it was resolved with it. */
export type PromiseRelation =
  'then' | 'catch' | 'finally' | 'await' | 'follows' | 'all' | 'allSettled' | 'any' | 'race';

export interface PromiseDetail extends PromiseState {
  /** Its variable's name, or else what made it and where: "then, line 3". */
  label: string;
  /** What made it: "new Promise", "then", "Promise.all", "fetch", or an async function's name with "()". */
  origin: string;
  location: SourceLocation | null;
  createdStep: number;
  settledStep?: number;
  /** The promises that it hangs on, as of the step. */
  sources: { id: number; relation: PromiseRelation }[];
  /** The jobs that wait for it, each with the promise that it will settle. */
  reactions: (Job & { settles?: number })[];
  /** Full lengths, whatever the limit. */
  counts: { sources: number; reactions: number };
  /** It is rejected, and so far nothing has been attached to it. */
  unhandled: boolean;
  /** The program finished with it still pending. This is the one field that looks past the step. */
  neverSettles: boolean;
  /** The engine or the host made it for its own use. */
  internal: boolean;
}

export interface ValueView {
  type: 'undefined' | 'null' | 'boolean' | 'number' | 'bigint' | 'string' | 'symbol' | 'function' | 'object';
  /** A short preview. */
  text: string;
  /** An object's id. It is the same at every step for as long as the object lives, and says nothing else. */
  object?: number;
}

export interface Binding {
  name: string;
  /** A class and the parameter of a `catch` count as `let`. */
  kind: 'var' | 'let' | 'const' | 'function' | 'parameter' | 'import';
  /** Null in the dead zone, before its declaration has run. */
  value: ValueView | null;
  /** Set if closures can share it: those that do show the same id. */
  id?: number;
}

export interface Scope {
  kind: 'block' | 'function' | 'closure' | 'module' | 'script' | 'global';
  title: string;
  bindings: Binding[];
  /** The full length of `bindings`. */
  count: number;
}

export interface FrameVariables {
  /** As in `Step.stack` or `Step.parked`. */
  id: number;
  name: string;
  line: number;
  native: boolean;
  /** Null where there is none to show: in a native frame, before `super()`, in an arrow that never uses it. */
  this: ValueView | null;
  /** Innermost first. */
  scopes: Scope[];
}

export interface PropertyView {
  key: string;
  /** An `entry` belongs to a Map or a Set, and `internal` is such as [[Prototype]]. Accessors are never called. */
  kind: 'property' | 'accessor' | 'entry' | 'internal';
  value: ValueView;
  /** The key of a Map's entry. */
  keyValue?: ValueView;
}

export interface ObjectView {
  text: string;
  properties: PropertyView[];
  /** The full length of `properties`. */
  count: number;
  /** For a function: the variables that it has closed over. */
  closure?: Scope;
}

export interface Variables {
  /** Outermost first. A limit keeps the innermost. */
  frames: FrameVariables[];
  /** What all frames share. They are there when the stack is empty too. */
  globals: Scope[];
  /** By id: the objects that the bindings refer to, and those that were asked for. */
  objects: Record<number, ObjectView>;
}

export interface VariablesOptions {
  /** The id of a frame, on the stack or parked: the only one to describe. */
  frame?: number;
  /** Ids of further objects to describe. An object is found only if the one that holds it is described too. */
  open?: number[];
  /** The most frames, bindings of a scope, and properties of an object. The default is 50. */
  limit?: number;
  /** A larger limit for the properties of the objects in `open`. */
  openLimit?: number;
}

/** A stretch of steps, and of virtual milliseconds. */
export interface Stretch {
  firstStep: number;
  lastStep: number;
  start: number;
  end: number;
}

/** What came before a job ran. */
export interface Delay {
  kind: 'timer' | 'input' | 'message' | 'io' | 'frame';
  /** When it was set, sent or asked for. */
  step: number;
  time: number;
  /** When it could have run, where there is such a time. */
  due?: number;
  queuedStep: number;
  /** "asked 100 ms, ran at 1,003 ms" */
  text: string;
}

export interface Span extends Stretch {
  /** Of several jobs that were merged, this and the next four are those of the first. */
  kind: 'task' | 'microtask' | 'tick' | 'render';
  label: string;
  origin: string;
  line: number;
  job: number;
  /** How many jobs it stands for. */
  count: number;
  /** Of several jobs, that of the first. */
  delay?: Delay;
}

export interface PhaseSpan extends Stretch {
  /** One of the agent's `phases`. Of several that were merged, the first. */
  name: string;
  count: number;
}

export interface TimelineLane {
  agent: string;
  /** Tasks and frames, in order. */
  tasks: Span[];
  /** Microtasks and ticks, in order. One that follows a listener lies inside its task. */
  microtasks: Span[];
  phases: PhaseSpan[];
}

export interface Timeline extends Stretch {
  lanes: TimelineLane[];
}

export interface TimelineOptions {
  /** The range, in steps. Nothing after `to` shows. */
  from?: number;
  to?: number;
  /** The range, in virtual milliseconds. Given both, the narrower holds. */
  start?: number;
  end?: number;
  /** The most spans in each list: neighbours are merged to fit. The default is 200. */
  limit?: number;
}

/** Each method that takes a step throws a RangeError unless 0 <= step < stepCount. */
export interface Explanations {
  /**
   * Why the step came when it did. With `job`, why that job is where it is at the step, even if it has not yet run.
   * `limit` is the most causes, 40 by default.
   */
  why(step: number, options?: { job?: number; limit?: number }): Why;
  /** The promises made so far. A limit keeps the newest and the unhandled, and `ids` asks for certain ones. */
  promises(step: number, options?: { limit?: number; ids?: number[] }): PromiseDetail[];
  variables(step: number, options?: VariablesOptions): Variables;
  timeline(options?: TimelineOptions): Timeline;
  /** The last step at or before a time in virtual milliseconds. */
  stepAt(time: number): number;
}
