// The public types for races: a schedule, and the orders that a program's output can come in.
import type { Diagnosis, Outcome, OutputEntry } from './types.ts';

/** How long one thing takes, where the real runtime's time for it varies. `engine.orders` writes these. */
export interface ScheduleEntry {
  /** What takes the time: "reply", "frame", "worker-start"… */
  choice: string;
  /** Where the program started it. Left out: the snippet itself. */
  file?: string;
  /** 0, as `column` is, if no code started it. */
  line: number;
  column: number;
  /** Which of the times that it was started from that place, counted from 1. */
  occurrence: number;
  /** The agent that started it, counted in the order they were made. Left out: 0, the main thread. */
  agent?: number;
  /** Virtual milliseconds. A time that the real runtime never takes counts as the nearest that it does. */
  delay: number;
}

/** Where an order leaves the default one. */
export interface Parting {
  /** The step of this order's run that starts another job than the default run does. */
  step: number;
  /** The step of the default run that starts its own job. */
  defaultStep: number;
  /** Which job goes ahead of which, and why it can. Code in it stands between backticks. */
  reason: string;
}

export interface Order {
  output: OutputEntry[];
  outcome: Outcome;
  diagnosis?: Diagnosis;
  /** With this option, `engine.run` gives `output`. It is empty for the default order. */
  schedule: ScheduleEntry[];
  /** Left out for the default order, with `trace: false`, and where a run is too long to record. */
  parting?: Parting;
}

export interface Orders {
  /** Each distinct output. The default is first, and those that need the fewest changes of timing come next. */
  orders: Order[];
  /** False if the search used up its budget, so that there may be more. */
  complete: boolean;
  /** Whether a run drew a random number, so that another `seed` may give another output. */
  random: boolean;
}
