// The public types of the `loopscope` package.

import type { CoroutineKind, Explanations, ParkedFrame } from './explanation-types.ts';
import type { Orders, ScheduleEntry } from './order-types.ts';
import type { StandIn, Target } from './reader-types.ts';

export type * from './explanation-types.ts';
export type * from './reader-types.ts';
export type * from './order-types.ts';

export type Host = 'browser' | 'node';

export type InputType = 'click' | 'type' | 'key' | 'prompt' | 'confirm';

/** Real input for the snippet's page. Without `time`, inputs come 400 virtual ms apart. */
export interface Input {
  type: InputType;
  /** A CSS selector. The answers to `prompt` and `confirm` need none. */
  target?: string;
  /** Virtual milliseconds since the start of the run. */
  time?: number;
  /** What is typed, or the answer to `prompt` or `confirm`. */
  text?: string;
  /** For `key`: its name, such as "Enter". */
  key?: string;
}

/** A file, or the reply to a URL. */
export type FileEntry = string | { body: string; status?: number; delay?: number };

/** Each may be `Infinity`. */
export interface Limits {
  /** About one unit for each operation that the program performs. */
  work?: number;
  /** Bytes of live heap. */
  memory?: number;
  /** Printed entries. */
  output?: number;
  /** Recorded steps. Reaching it ends the recording, never the run. */
  steps?: number;
}

export interface RunOptions {
  host?: Host;
  /** Left out: a module only if the source needs it. */
  module?: boolean;
  html?: string;
  files?: Record<string, FileEntry>;
  /** What `import` and `require` find by a bare name: each package's name, with the name of its entry in `files`. */
  packages?: Record<string, string>;
  /** Hidden code that runs first. The snippet can use what it declares and imports. */
  setup?: string;
  inputs?: Input[];
  /** Which way each race goes. An entry that names nothing in the run is ignored. */
  schedule?: ScheduleEntry[];
  seed?: number;
  limits?: Limits;
  trace?: boolean;
}

export type Outcome = 'finished' | 'crashed' | 'syntax-error' | 'unsupported' | 'limit';

export interface Diagnosis {
  message: string;
  /** Counts from 1, as `column` does. 0 when no line is to blame. */
  line: number;
  column: number;
  file: string;
  /** For the outcome `limit`: the one that was reached. */
  limit?: 'work' | 'memory' | 'output' | 'source' | 'agents';
  /** For the outcome `limit`: why the program had not ended. */
  cause?: 'blocking' | 'endless-tasks' | 'starvation';
  /** The host that has the name which this one lacks. */
  otherHost?: Host;
}

export type OutputKind = 'log' | 'info' | 'debug' | 'warn' | 'error' | 'uncaught' | 'note';

export interface OutputEntry {
  kind: OutputKind;
  text: string;
  step: number;
  /** Virtual milliseconds. */
  time: number;
  /** The name of the agent that printed it. */
  agent: string;
}

/** `start` and `end` are UTF-16 offsets into the file's text. */
export interface SourceLocation {
  file: string;
  line: number;
  column: number;
  start: number;
  end: number;
}

export interface StackFrame {
  /** The same for as long as the call lasts, also when it leaves the stack and comes back. */
  id: number;
  /** Set if it can leave the stack and come back. */
  coroutine?: CoroutineKind;
  name: string;
  /** Where the frame has got to. For a native frame, the line that called it, or 0. */
  line: number;
  location: SourceLocation | null;
  native: boolean;
  /** For a frame of a package, its name; for one of the set-up code, "setup". `line` is then the line that called it. */
  library?: string;
  /** For a frame of an iframe or a `node:vm` context, a short name of that realm. */
  realm?: string;
}

export interface Job {
  /** The same from the moment it waits until it ends. */
  id: number;
  /** What it will run: a function's name, the start of its text, or the purpose of a job with no user code. */
  label: string;
  line: number;
  /** What made it: "setTimeout", "then", "await"… */
  origin: string;
  /** For a job that is not a function: a sentence on what it is for. */
  purpose?: string;
  /** For a job that goes on after an `await`: the id of its frame. */
  frame?: number;
  /** Set, as for a frame, if it will run library code. `line` is then the line of the snippet that led to it. */
  library?: string;
  location: SourceLocation | null;
}

export interface WaitingJob extends Job {
  /** The name of the list that it waits in: "timers", "promises", "io"… */
  list: string;
  /** Virtual milliseconds, where it waits for a time. */
  due?: number;
  /** The id of the promise that it waits for. */
  promise?: number;
  /** That promise's `name`, if it has one. */
  promiseName?: string;
}

export interface PromiseState {
  id: number;
  /** The first variable that it was put in, if any so far. */
  name?: string;
  line: number;
  state: 'pending' | 'fulfilled' | 'rejected';
  /** A short preview, once it has settled. */
  value?: string;
}

/** A queue or a list of waiting jobs. */
export interface ListInfo {
  name: string;
  title: string;
  kind: 'queue' | 'waiting';
  /** Whether any job enters it during the run. */
  used: boolean;
}

export type StepKind =
  | 'statement'
  | 'call'
  | 'return'
  | 'throw'
  | 'await'
  | 'yield'
  | 'resume'
  | 'settle'
  | 'wait'
  | 'queue'
  | 'start'
  | 'end'
  | 'cancel'
  | 'phase'
  | 'event'
  | 'output'
  | 'fold'
  | 'stop';

/** The state of a run just after one step. */
export interface Step {
  kind: StepKind;
  /** One sentence. Code in it stands between backticks. */
  caption: string;
  time: number;
  /** One of the run's `phases`. */
  phase: string;
  /** The name of the agent that made the step. The phase, stack, queues and waiting jobs are its own. */
  agent: string;
  location: SourceLocation | null;
  /** Outermost first. With a limit, the innermost frames are kept. */
  stack: StackFrame[];
  /** Frames that have left the stack and can come back, oldest first. */
  parked: ParkedFrame[];
  /** Next to run first, without the running job. */
  queues: { microtask: Job[] } & Record<string, Job[]>;
  waiting: WaitingJob[];
  /** With a limit, the newest are kept. */
  promises: PromiseState[];
  running: Job | null;
  /** The id of the job that this step moves, if any. */
  job: number | null;
  /** Full lengths, whatever the limit. `lists` has every queue and waiting list by name. */
  counts: {
    stack: number;
    parked: number;
    waiting: number;
    promises: number;
    output: number;
    lists: Record<string, number>;
  };
  /** In a run with several agents: each that has begun, as it is at this step. */
  lanes?: Lane[];
  /** In a run with several agents: the messages on their way, oldest first, and how many there are in all. */
  messages?: Message[];
  messageCount?: number;
}

/** One agent at a step, whichever agent made that step. */
export interface Lane extends Pick<
  Step,
  'agent' | 'phase' | 'location' | 'stack' | 'parked' | 'queues' | 'waiting' | 'running' | 'counts'
> {
  state: 'running' | 'idle' | 'blocked' | 'ended';
}

/** Something on its way from one agent to another. */
export interface Message {
  /** That of the job which it becomes. */
  id: number;
  label: string;
  from: string;
  to: string;
  line: number;
  location: SourceLocation | null;
}

/** A thread with its own stack, queues and loop. */
export interface AgentInfo extends Pick<RunSummary, 'lists' | 'phases'> {
  /** "main", "worker 1" */
  name: string;
  title: string;
  kind: 'main' | 'worker' | 'worklet';
  /** Its code, where that is in no file: from a Blob, a `data:` URL or `eval: true`. */
  script?: { file: string; text: string };
}

/** A URL that the snippet asked for, with the reply that it got. */
export interface UrlRequest {
  url: string;
  status: number;
  /** Virtual milliseconds. */
  delay: number;
  body: string;
  /** Whether Loopscope made the reply up, as `files` had none. */
  placeholder: boolean;
}

export interface PageElement {
  tag: string;
  attributes: [name: string, value: string][];
  children: PageNode[];
  /** The current state of a form control. */
  value?: string;
  checked?: boolean;
}

/** A string is a text node. */
export type PageNode = string | PageElement;

export interface FoundMoment {
  step: number;
  /** False if the run has no such moment, and `step` is only the nearest. */
  exact: boolean;
}

/** What is known of a run without choosing a step. */
export interface RunSummary {
  readonly outcome: Outcome;
  /** Set unless it finished. A finished run has one only where there is advice, such as to try the other host. */
  readonly diagnosis: Diagnosis | undefined;
  readonly output: OutputEntry[];
  readonly stepCount: number;
  /** Whether the source ran as an ES module. */
  readonly module: boolean;
  /** The host's queues and waiting lists. */
  readonly lists: ListInfo[];
  /** The places of the host's loop, in order. */
  readonly phases: { name: string; title: string }[];
  /** The main one first. */
  readonly agents: AgentInfo[];
  readonly requests: UrlRequest[];
  readonly standIns: StandIn[];
}

export interface Run extends RunSummary, Explanations {
  /** Throws a RangeError unless 0 <= step < stepCount. */
  at(step: number, options?: { limit?: number }): Step;
  /** The snippet's page as it was last painted before the step. Null in Node, and before the first paint. */
  page(step: number): PageElement | null;
  /** The nearest such step after `from`, or before it. Null if there is none. */
  find(from: number, target: Target, options?: { backwards?: boolean }): number | null;
  /** A name for the step that a later release, with more or fewer steps, finds again. */
  nameMoment(step: number): string;
  /** Also takes "start", "end", "12", "line:5" and "output:2", whose numbers count from 1. */
  findMoment(name: string): FoundMoment;
  /** Frees the trace. The other fields stay readable. */
  dispose(): void;
}

export interface Engine {
  run(source: string, options?: RunOptions): Run;
  /** Each output that the real runtime's timing allows. It takes no notice of `options.schedule`. */
  orders(source: string, options?: RunOptions): Orders;
}
