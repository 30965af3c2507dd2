// The timeline's axis. A true scale has even ticks. A stretched one has the time wherever it moves on, and a zigzag
// wherever much of it passes in little room.
import { nothing, svg, type TemplateResult } from 'lit';
import { milliseconds } from '../../wording.ts';
import { exactTime } from './labels.ts';
import { NOTABLE_TIME, placeOfTime, timeAt } from './scale.ts';
import type { Viewport } from './viewport.ts';

export const RULER_HEIGHT = 26;
const AXIS = 20;
const TICK_SPACING = 80;
const DIGIT = 6;

interface Tick {
  x: number;
  text: string;
}

/** Where a tick's text begins: beside it, unless that is past the edge. */
const leftOf = ({ x, text }: Tick, { width }: Viewport): number => Math.min(x + 3, width - text.length * DIGIT);

/** Of ticks whose texts would collide, the earlier in the list stays. */
function withoutCollisions(candidates: Tick[], viewport: Viewport): Tick[] {
  const isBefore = (a: Tick, b: Tick) => leftOf(a, viewport) + a.text.length * DIGIT + 8 < leftOf(b, viewport);
  const ticks: Tick[] = [];
  for (const tick of candidates) {
    if (ticks.every((other) => isBefore(tick, other) || isBefore(other, tick))) ticks.push(tick);
  }
  return ticks;
}

function evenTicks(viewport: Viewport): Tick[] {
  const { scale, gutter, width } = viewport;
  const [start, end] = [timeAt(scale, viewport.placeAt(gutter)), timeAt(scale, viewport.placeAt(width))];
  const least = Math.max(0.001, ((end - start) * TICK_SPACING) / (width - gutter));
  const power = 10 ** Math.floor(Math.log10(least));
  const interval = power * ([1, 2, 5].find((factor) => factor * power >= least) ?? 10);
  const first = Math.ceil(start / interval);
  return Array.from({ length: Math.max(0, Math.floor(end / interval) - first + 1) }, (_, index) => {
    const time = (first + index) * interval;
    return { x: viewport.xOf(placeOfTime(scale, time)), text: exactTime(time, interval) };
  });
}

/** The first tick gives the time at the left edge. The others are in the order of the waits before them, longest first. */
function changeTicks(viewport: Viewport): Tick[] {
  const { scale, gutter, width } = viewport;
  const candidates = scale.knots.flatMap(({ at, time }, index) => {
    const [x, before] = [viewport.xOf(at), scale.knots[index - 1]?.time ?? time];
    if (time === before || x < gutter || x > width || milliseconds(time) === milliseconds(before)) return [];
    return [{ x, text: milliseconds(time), weight: time - before }];
  });
  const edge = Math.max(gutter, viewport.xOf(0));
  const first = { x: edge, text: milliseconds(timeAt(scale, viewport.placeAt(edge))) };
  return [first, ...candidates.sort((a, b) => b.weight - a.weight)];
}

/** The axis, and a band down the picture for each stretch in which time is squeezed. */
function squeezes(viewport: Viewport, height: number): TemplateResult {
  const { scale, gutter, width } = viewport;
  let axis = `M${gutter} ${AXIS}`;
  const bands = scale.knots.map(({ at, time }, index) => {
    const before = scale.knots[index - 1];
    if (scale.isTrue || !before || time - before.time < NOTABLE_TIME) return undefined;
    const [left, right] = viewport.clip(viewport.xOf(before.at), viewport.xOf(at));
    const teeth = Math.floor((right - left) / 8);
    if (teeth < 1) return undefined;
    axis += `H${(left + right) / 2 - teeth * 4}${'l2-3 4 6 2-3'.repeat(teeth)}`;
    return svg`<rect class="squeeze" x=${left} y=${AXIS} width=${right - left} height=${height - AXIS} />`;
  });
  return svg`${bands}<path class="axis" d="${axis}H${Math.min(width, viewport.xOf(1))}" />`;
}

export function rulerView(viewport: Viewport, height: number): TemplateResult {
  const tickView = (tick: Tick) => svg`<path class="grid" d="M${tick.x} ${AXIS - 5}V${height}" />
    <text class="time" x=${leftOf(tick, viewport)} y="12">${tick.text}</text>`;
  const ticks = withoutCollisions(viewport.scale.isTrue ? evenTicks(viewport) : changeTicks(viewport), viewport);
  const warning = viewport.scale.isTrue
    ? nothing
    : svg`<text class="note" x="8" y="12">Not to</text><text class="note" x="8" y="23">scale</text>`;
  return svg`${squeezes(viewport, height)}${ticks.map(tickView)}${warning}`;
}
