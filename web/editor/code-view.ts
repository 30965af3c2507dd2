// What the editor and the lighter listing have in common: their marks, their events and how they scroll.

export interface Span {
  start: number;
  end: number;
}

export interface Marks {
  running?: Span;
  /** The code of what the reader is pointing at. */
  pointed?: Span;
  faultyLine?: number;
  /** Whether to scroll to the running expression even while the reader's cursor is in the text. */
  follows?: boolean;
  /** Counts the changes of size, each of which may push that expression out of view. */
  resizes?: number;
}

/** Where the reader was in the listing when the editor took over from it. */
export interface Handover {
  /** That of the document. */
  name: string;
  anchor: number;
  head: number;
  hasFocus: boolean;
  scrollTop: number;
}

export class EditEvent extends Event {
  readonly text: string;

  constructor(text: string) {
    super('edit');
    this.text = text;
  }
}

/** A click on a line's number. With Shift it means backwards. */
export class LineEvent extends Event {
  readonly line: number;
  readonly backwards: boolean;

  constructor(line: number, backwards: boolean) {
    super('line-pick');
    this.line = line;
    this.backwards = backwards;
  }
}

export const LINE_HINT = 'Run to this line (Shift: backwards)';

/** The offset to scroll to, if the marks have moved to something that should be in view. */
export function offsetToShow(marks: Marks, before: Marks | undefined, isTyping: boolean): number | undefined {
  if (marks.pointed) return marks.pointed === before?.pointed ? undefined : marks.pointed.start;
  const hasMoved = marks.running !== before?.running;
  const isDisplaced = hasMoved || before?.pointed !== undefined || marks.resizes !== before?.resizes;
  return (isTyping ? hasMoved && marks.follows : isDisplaced) ? marks.running?.start : undefined;
}

/** Unlike `scrollIntoView`, it never moves the page around the player. */
export function keepInView(scroller: Element, { top, bottom }: { top: number; bottom: number }): void {
  const box = scroller.getBoundingClientRect();
  const zoom = box.height / scroller.clientHeight || 1;
  const margin = Math.min(36 * zoom, box.height / 4);
  const below = Math.max(0, bottom + margin - box.bottom);
  scroller.scrollTop += Math.min(below, top - margin - box.top) / zoom;
}
