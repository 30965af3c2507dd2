// Where a moment of the run lies along the timeline, as a share of its width.
//
// A microtask takes microseconds and a timer seconds, so on a true scale the jobs of a puzzle are hairlines. The
// stretched scale gives each job room for its name and each wait the logarithm of its length, and keeps the order.
import type { Delay, OutputEntry, Stretch, Timeline } from 'loopscope';
import { labelWidth, spanLabel, outputLabel } from './labels.ts';

export interface Instant {
  step: number;
  time: number;
}

/** An instant whose place is known. Between two, places are interpolated. */
export interface Knot extends Instant {
  at: number;
}

interface Demand {
  from: number;
  to: number;
  width: number;
}

/** In steps: how far a span reaches beyond its first and last, so that even a single step has a width. */
const MARGIN = 0.25;
const LEAST_GAP = 1;
const LEAST_PHASE = 6;
/** Less time than this, in milliseconds, gets no room of its own. */
export const NOTABLE_TIME = 0.5;
const MOST_NAMED_OUTPUTS = 60;

export const startOf = ({ firstStep, start }: Stretch): Instant => ({ step: firstStep - MARGIN, time: start });
export const endOf = ({ lastStep, end }: Stretch): Instant => ({ step: lastStep + MARGIN, time: end });

/** Input and frames come at a time of their own, and not from a step. */
export const comesFromOutside = ({ kind, time, due }: Delay): boolean => kind !== 'timer' && time === due;

/** The index of the first item for which `isPast` holds, given that it holds for all later ones. */
export function firstWhere<T>(items: readonly T[], isPast: (item: T) => boolean): number {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (isPast(items[middle] as T)) high = middle;
    else low = middle + 1;
  }
  return low;
}

function interpolate(knots: readonly Knot[], given: keyof Knot, value: number, wanted: keyof Knot): number {
  const next = firstWhere(knots, (knot) => knot[given] >= value);
  const [before, after] = [knots[next - 1], knots[next]];
  if (!before || !after) return (before ?? after)?.[wanted] ?? 0;
  const share = (value - before[given]) / (after[given] - before[given]);
  return before[wanted] + share * (after[wanted] - before[wanted]);
}

/** Every instant at which something begins or ends, in order. */
function instantsOf(timeline: Timeline, outputs: readonly Instant[]): Instant[] {
  const opening = (stretch: Stretch) => [startOf(stretch), { step: stretch.firstStep, time: stretch.start }];
  const closing = (stretch: Stretch) => [{ step: stretch.lastStep, time: stretch.end }, endOf(stretch)];
  const spans = timeline.lanes.flatMap(({ tasks, microtasks }) => [...tasks, ...microtasks]);
  const phases = timeline.lanes.flatMap((lane) => lane.phases);
  const instants = [
    ...outputs,
    ...spans.flatMap(({ delay }) => (delay && !comesFromOutside(delay) ? [delay] : [])),
    ...[timeline, ...spans].flatMap(opening),
    ...[timeline, ...spans, ...phases].flatMap(closing),
    // The wait of an idle phase comes before its first step.
    ...phases.map(startOf),
  ].filter(({ step }) => step >= timeline.firstStep - MARGIN && step <= timeline.lastStep + MARGIN);
  let latest = 0;
  return instants
    .sort((a, b) => a.step - b.step)
    .filter(({ step }, index) => step !== instants[index - 1]?.step)
    .map(({ step, time }) => ({ step, time: (latest = Math.max(latest, time)) }));
}

/** The room that labels ask for. Printed lines alternate between two rows. */
function demandsOf(timeline: Timeline, outputs: readonly OutputEntry[]): Demand[] {
  const over = (stretch: Stretch, width: number) => ({ from: startOf(stretch).step, to: endOf(stretch).step, width });
  const demands = timeline.lanes.flatMap(({ tasks, microtasks, phases }) => [
    ...[...tasks, ...microtasks].map((span) => over(span, labelWidth(spanLabel(span)))),
    ...phases.map((phase) => over(phase, LEAST_PHASE)),
  ]);
  outputs.forEach((entry, index) => {
    const to = outputs[index + 2]?.step ?? endOf(timeline).step;
    demands.push({ from: entry.step, to, width: labelWidth(outputLabel(entry)) + 6 });
  });
  return demands.sort((a, b) => a.to - a.from - (b.to - b.from));
}

const sumOf = (values: number[]): number => values.reduce((sum, value) => sum + value, 0);

export interface Scale {
  readonly isTrue: boolean;
  readonly knots: readonly Knot[];
  /** In pixels: the width at which the labels fit. */
  readonly naturalWidth: number;
  of(instant: Instant): number;
}

export function stretchedScale(timeline: Timeline, output: readonly OutputEntry[]): Scale {
  const outputs = output.length <= MOST_NAMED_OUTPUTS ? output : [];
  const instants = instantsOf(timeline, outputs);
  const indexOf = (step: number) => firstWhere(instants, (instant) => instant.step >= step);
  // The width of the gap that ends at each instant.
  const gaps = instants.map(({ time, step }, index) => {
    const before = instants[index - 1] ?? { time, step };
    const forTime = time - before.time < NOTABLE_TIME ? LEAST_GAP : 20 + 11 * Math.log10(1 + time - before.time);
    return Math.max(forTime, Math.sqrt(step - before.step) / 4);
  });
  const stepShares = instants.map(({ step }, index) => Math.log2(1 + step - (instants[index - 1]?.step ?? step)));
  for (const { from, to, width } of demandsOf(timeline, outputs)) {
    const first = indexOf(from) + 1;
    const covered = gaps.slice(first, indexOf(to) + 1);
    const lack = width - sumOf(covered);
    if (lack <= 0) continue;
    const shares = stepShares.slice(first, first + covered.length);
    covered.forEach((gap, index) => (gaps[first + index] = gap + (lack * (shares[index] ?? 0)) / sumOf(shares)));
  }
  const naturalWidth = sumOf(gaps);
  let reached = 0;
  const knots = instants.map((instant, index) => ({ ...instant, at: (reached += gaps[index] ?? 0) / naturalWidth }));
  return { isTrue: false, knots, naturalWidth, of: ({ step }) => interpolate(knots, 'step', step, 'at') };
}

export function trueScale(timeline: Timeline): Scale {
  const of = ({ time }: Instant) => (time - timeline.start) / (timeline.end - timeline.start || 1);
  const knots = instantsOf(timeline, []).map((instant) => ({ ...instant, at: of(instant) }));
  return { isTrue: true, knots, naturalWidth: 0, of };
}

/** The place of a time that has no step, such as when a timer falls due. */
export const placeOfTime = ({ knots }: Scale, time: number): number => interpolate(knots, 'time', time, 'at');

export const timeAt = ({ knots }: Scale, place: number): number => interpolate(knots, 'at', place, 'time');

export const stepAt = ({ knots }: Scale, place: number): number =>
  Math.max(0, Math.round(interpolate(knots, 'at', place, 'step')));
