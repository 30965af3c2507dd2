// What a view knows of the player that holds it, and what it can ask of it.
import type { SourceLocation } from 'loopscope';
import type { Moment, Position } from './playback.ts';
import type { Snippet } from './snippet.ts';

/** What the reader has asked about: a printed line's step, a job, or a frame counted from the outermost. */
export type Selection = { kind: 'step'; step: number } | { kind: 'job'; id: number } | { kind: 'frame'; depth: number };

export interface ViewContext {
  readonly moment: Moment;
  /** Without one, a view follows the step on show. */
  readonly selection: Selection | undefined;
  /** Whether what comes after the step on show must stay hidden. */
  readonly concealed: boolean;
  readonly readOnly: boolean;
  /** The URL of a playground, beside which the lessons are, if one is known. */
  readonly site: string | undefined;
  readonly seek: (step: number) => void;
  readonly play: () => void;
  /** Also opens the view that explains it. */
  readonly select: (selection: Selection | undefined) => void;
  /** Lights a piece of the code, or none. */
  readonly point: (location: SourceLocation | null) => void;
  /** Runs a changed snippet. Without a position, a reader at the end stays there and any other goes to the start. */
  readonly revise: (snippet: Snippet, position?: Position) => void;
  /** Marks on the slider the steps of this run at which its orders part. */
  readonly markPartings: (steps: number[]) => void;
  readonly openView: (name: string | undefined) => void;
}

export interface ViewElement extends HTMLElement {
  context: ViewContext;
}
