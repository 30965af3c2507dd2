// Draws the timeline as SVG: a ruler, a lane of rows for each agent, and what was printed.
import { nothing, svg, type TemplateResult } from 'lit';
import type { OutputEntry, RunSummary, Span, Timeline, TimelineLane } from 'loopscope';
import { CHARACTER, cut, describe, KINDS, outputLabel, spanLabel } from './labels.ts';
import { RULER_HEIGHT, rulerView } from './ruler.ts';
import { endOf, firstWhere, startOf, type Instant } from './scale.ts';
import type { Viewport } from './viewport.ts';
import { waitsView } from './waits.ts';

const HEIGHTS = { agent: 22, phases: 20, jobs: 26, output: 34 };
const LEAST_WIDTH = 1.5;

export interface Scene {
  agents: RunSummary['agents'];
  /** Decides which rows there are, so that they stay as the reader zooms. */
  overview: Timeline;
  /** What is drawn: the overview, or a part of it in more detail. */
  shown: Timeline;
  output: readonly OutputEntry[];
  /** The step on show. A saved picture has none. */
  now: Instant | undefined;
  viewport: Viewport;
  /** The most rows of waits in a lane. */
  waitRows: number;
}

export const spansOf = ({ tasks, microtasks }: TimelineLane): Span[] => [...tasks, ...microtasks];

/** A job that runs inside another, as a frame's callbacks do, goes on the level below it. */
function levelsOf(spans: Span[]): Span[][] {
  const levels: Span[][] = [];
  for (const span of spans) {
    const level = levels.find((others) => (others.at(-1)?.lastStep ?? 0) < span.firstStep);
    if (level) level.push(span);
    else levels.push([span]);
  }
  return levels;
}

/** The nested `svg` clips letters that are wider than expected. */
function box(viewport: Viewport, from: Instant, to: Instant, y: number, height: number, text: string, letter: number) {
  const start = viewport.x(from);
  const [left, right] = viewport.clip(start, Math.max(viewport.x(to), start + LEAST_WIDTH));
  if (left >= right) return undefined;
  const width = Math.round(10 * (right - left)) / 10;
  const label = cut(text, Math.floor((width - 5) / letter));
  return svg`<rect x=${left} y=${y} width=${width} height=${height} rx=${Math.min(4, width / 4)} />
    ${label ? svg`<svg x=${left} y=${y} width=${width} height=${height}><text x="4" y=${height / 2 + 4}>${label}</text></svg>` : nothing}`;
}

function spanView(span: Span, { viewport, now }: Scene, top: number): TemplateResult | undefined {
  const shape = box(viewport, startOf(span), endOf(span), top + 3, HEIGHTS.jobs - 5, spanLabel(span), CHARACTER);
  const state = !now || now.step > span.lastStep ? 'past' : now.step < span.firstStep ? 'ahead' : 'current';
  return (
    shape &&
    svg`<g class="span ${span.kind} ${state}" data-step=${span.firstStep} data-span=${span.firstStep}>
      <title>${describe(span).replaceAll('`', '')}</title>${shape}
    </g>`
  );
}

function phasesView({ phases, agent }: TimelineLane, { viewport, agents }: Scene, top: number): unknown {
  const titles = agents.find(({ name }) => name === agent)?.phases;
  return phases.map((phase, index) => {
    const previous = phases[index - 1];
    const title = phase.count > 1 ? '' : (titles?.find(({ name }) => name === phase.name)?.title ?? phase.name);
    const shape = box(
      viewport,
      previous ? endOf(previous) : startOf(phase),
      endOf(phase),
      top + 2,
      HEIGHTS.phases - 4,
      title,
      5.7,
    );
    return shape && svg`<g class="phase" data-step=${phase.firstStep}><title>${title}</title>${shape}</g>`;
  });
}

/** Each printed line is a dot, with its text where one of two rows has room. Dots that would touch are left out. */
function outputView({ output, viewport, now }: Scene, top: number): unknown {
  const marks = [];
  const free = [-Infinity, -Infinity];
  const firstFrom = (x: number) => firstWhere(output, (entry) => viewport.x(entry) >= x);
  let index = firstFrom(viewport.gutter);
  for (let entry = output[index]; entry && viewport.x(entry) <= viewport.width; entry = output[index]) {
    const x = viewport.x(entry);
    const row = (free[0] ?? 0) <= x || (free[0] ?? 0) <= (free[1] ?? 0) ? 0 : 1;
    const afterNext = output[index + 2];
    const limit = Math.min(viewport.width, afterNext ? viewport.x(afterNext) - 4 : Infinity);
    const label = (free[row] ?? 0) <= x ? cut(outputLabel(entry), Math.floor((limit - x - 5) / CHARACTER)) : '';
    const y = top + 10 + row * 15;
    free[row] = Math.max(free[row] ?? 0, label ? x + 9 + label.length * CHARACTER : x);
    marks.push(svg`<g class="printed ${now && now.step < entry.step ? 'ahead' : ''}" data-step=${entry.step}>
      <circle cx=${x} cy=${y} r="2.5" /><text x=${x + 5} y=${y + 4}>${label}</text>
    </g>`);
    index = Math.max(index + 1, firstFrom(x + 4));
  }
  return marks;
}

export function drawPicture(scene: Scene): { view: TemplateResult; height: number } {
  const { agents, overview, shown, output, now, viewport } = scene;
  const rows: TemplateResult[] = [];
  let top = RULER_HEIGHT;
  const addRow = (title: string, height: number, content: unknown) => {
    rows.push(svg`<text class="row" x="8" y=${top + Math.min(height, 22) / 2 + 4}>${title}</text>${content}`);
    top += height;
  };
  const addRule = () => rows.push(svg`<path class="grid" d="M0 ${top + 0.5}H${viewport.width}" />`);

  for (const whole of overview.lanes) {
    const lane = shown.lanes.find(({ agent }) => agent === whole.agent) ?? {
      ...whole,
      tasks: [],
      microtasks: [],
      phases: [],
    };
    const [all, spans] = [spansOf(whole), spansOf(lane)];
    if (overview.lanes.length > 1) {
      if (whole !== overview.lanes[0]) addRule();
      const title = agents.find(({ name }) => name === whole.agent)?.title ?? whole.agent;
      rows.push(svg`<text class="agent" x="8" y=${top + 16}>${title}</text>`);
      top += HEIGHTS.agent;
    }
    addRow('Phase', HEIGHTS.phases, phasesView(lane, scene, top));
    if (all.some(({ delay }) => delay)) {
      const { view, height } = waitsView(spans, viewport, top, scene.waitRows);
      addRow('Waits', height, view);
    }
    for (const [kind, { row }] of Object.entries(KINDS)) {
      const isOfKind = (span: Span) => span.kind === kind;
      const levels = levelsOf(spans.filter(isOfKind));
      const depth = Math.max(levels.length, levelsOf(all.filter(isOfKind)).length);
      const views = levels.map((level, index) =>
        level.map((span) => spanView(span, scene, top + index * HEIGHTS.jobs)),
      );
      if (depth > 0) addRow(row, depth * HEIGHTS.jobs, views);
    }
  }
  if (output.length > 0) {
    addRule();
    addRow('Printed', HEIGHTS.output, outputView(scene, top + 2));
  }

  const height = top + 4;
  const x = now ? viewport.x(now) : -1;
  const playhead = svg`<path class="playhead" d="M${x} ${height}V22l-4-7h8l-4 7" />`;
  return { view: svg`${rulerView(viewport, height)}${x >= viewport.gutter ? playhead : nothing}${rows}`, height };
}
