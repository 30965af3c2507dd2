// Sets outputs beside one another.
import { css, html, type TemplateResult } from 'lit';
import type { Order, OutputEntry, ScheduleEntry } from 'loopscope';
import type { ViewContext } from '../context.ts';
import { countOf } from '../wording.ts';

const SHOWN_CHARACTERS = 500;

/** Loopscope's own notes are no part of what a program prints. */
export const printedBy = ({ output }: { output: OutputEntry[] }): OutputEntry[] =>
  output.filter(({ kind }) => kind !== 'note');

/** Each host words an uncaught error in its own way, and gives it its own stack. */
const gist = (entry: OutputEntry | undefined) =>
  entry?.kind === 'uncaught' ? entry.text.replace(/^Uncaught (\(in promise\) )?|\n.*/gs, '') : entry?.text;

/** The index of the first entry that is not the same in all, or -1. */
export function firstDifference([first = [], ...others]: OutputEntry[][]): number {
  const length = Math.max(first.length, ...others.map((other) => other.length));
  for (let index = 0; index < length; index++) {
    if (others.some((other) => gist(other[index]) !== gist(first[index]))) return index;
  }
  return -1;
}

const isSameSchedule = (a: ScheduleEntry[], b: ScheduleEntry[]) => JSON.stringify(a) === JSON.stringify(b);

/** Which order is on show. It is `exact` if it is that order's own run, whose steps a parting counts. */
export function orderOnShow(orders: Order[], { moment }: ViewContext): { index: number; exact: boolean } {
  const index = orders.findIndex(({ schedule }) => isSameSchedule(schedule, moment.snippet.schedule ?? []));
  if (index >= 0) return { index, exact: true };
  const printed = printedBy(moment.run);
  return { index: orders.findIndex((order) => firstDifference([printedBy(order), printed]) < 0), exact: false };
}

export function entryView({ kind, text }: OutputEntry): TemplateResult {
  const whole = kind === 'uncaught' ? text.replace(/\n +at .*/s, '') : text;
  const shown = whole.length > SHOWN_CHARACTERS ? `${whole.slice(0, SHOWN_CHARACTERS)}…` : whole;
  return html`<span class="entry ${kind}">${shown}</span>`;
}

/** Which of `length` entries to show, so that the one at `focus` is among them, with words for the rest. */
export function excerpt(length: number, focus: number, most: number) {
  const from = Math.max(0, Math.min(focus - 2, length - most));
  const to = Math.min(length, from + most);
  return {
    indexes: Array.from({ length: to - from }, (_, offset) => from + offset),
    before: from > 0 ? countOf(from, 'earlier line') : undefined,
    after: to < length ? countOf(length - to, 'more line') : undefined,
  };
}

export const outputStyles = css`
  :host {
    display: block;
    position: relative;
    height: 100%;
    overflow: auto;
    font-size: 13px;
  }
  .entry {
    display: block;
    min-height: 1lh;
    font: 12.5px / 1.45 var(--mono);
    font-variant-ligatures: none;
    overflow-wrap: anywhere;
    white-space: pre-wrap;
    &:is(.error, .uncaught) {
      color: var(--danger);
    }
    &.warn {
      color: var(--task);
    }
  }
  .differs {
    background: color-mix(in srgb, var(--mark) 60%, var(--surface));
    box-shadow: inset 3px 0 var(--task);
  }
`;
