// The rows over a lane's jobs that show what each waited for: a line from when it was set to when it ran.
import { nothing, svg, type TemplateResult } from 'lit';
import type { Delay, Span } from 'loopscope';
import { count } from '../../wording.ts';
import { delayLabel } from './labels.ts';
import { comesFromOutside, placeOfTime, startOf } from './scale.ts';
import type { Viewport } from './viewport.ts';

export const ROW_HEIGHT = 18;

const LETTER = 5.6;
/** A job that runs this many milliseconds after it could have is marked as late. */
const LATE = 2;

interface Wait {
  span: Span;
  delay: Delay;
  set: number;
  /** Where it began to be late, or else where it ran. */
  due: number;
  ran: number;
  textLeft: number;
  /** The room that it takes in its row. */
  left: number;
  right: number;
}

const lateness = ({ delay, start }: Span): number => start - (delay?.due ?? start);

function waitOf(span: Span, viewport: Viewport): Wait[] {
  const { delay } = span;
  if (!delay || span.count > 1) return [];

  const isFromOutside = comesFromOutside(delay);
  if (isFromOutside && delay.kind === 'frame' && lateness(span) < LATE) return [];
  const xOfTime = (time: number) => viewport.xOf(placeOfTime(viewport.scale, time));
  const ran = viewport.x(startOf(span));
  const set = Math.min(ran, isFromOutside ? xOfTime(delay.time) : viewport.x(delay));
  const due = lateness(span) >= LATE ? Math.max(set, xOfTime(delay.due ?? 0)) : ran;
  const [left, right] = viewport.clip(set, ran);
  if (left > right) return [];
  const textWidth = delayLabel(delay).length * LETTER;
  const textLeft = Math.max(viewport.gutter + 2, Math.min(left + 5, viewport.width - textWidth));
  return [
    {
      span,
      delay,
      set,
      due,
      ran,
      textLeft,
      left: Math.min(left, textLeft),
      right: Math.max(right, textLeft + textWidth),
    },
  ];
}

function waitView(
  { span, delay, set, due, ran, textLeft }: Wait,
  y: number,
  bottom: number,
  viewport: Viewport,
): TemplateResult {
  const segment = (look: string, from: number, to: number) => {
    const [left, right] = viewport.clip(from, to);
    return left < right ? svg`<path class=${look} d="M${left} ${y}H${right}" />` : nothing;
  };
  return svg`<g class="wait" data-step=${delay.step} data-span=${span.firstStep}>
    ${segment('on-time', set, due)}${segment('late', due, ran)}
    ${set >= viewport.gutter ? svg`<circle cx=${set} cy=${y} r="2.5" />` : nothing}
    ${ran <= viewport.width ? svg`<path class="end ${due < ran ? 'is-late' : ''}" d="M${ran} ${y}V${bottom}l-2-4h4l-2 4" />` : nothing}
    <text class=${due < ran ? 'is-late' : ''} x=${textLeft} y=${y - 4}>${delayLabel(delay)}</text>
  </g>`;
}

/** Where there is no room for all, those that ran latest are shown. */
export function waitsView(
  spans: Span[],
  viewport: Viewport,
  top: number,
  mostRows: number,
): { view: TemplateResult; height: number } {
  // Among merged jobs, the waits of the few single ones would be a random sample.
  const isCrowded = spans.some(({ count, kind }) => count > 1 && kind === 'task');
  const waits = spans
    .filter((span) => !isCrowded || lateness(span) >= LATE)
    .sort((a, b) => Math.floor(lateness(b) / LATE) - Math.floor(lateness(a) / LATE))
    .flatMap((span) => waitOf(span, viewport));
  const rows: Wait[][] = [];
  for (const wait of waits) {
    const row = rows.find((others) =>
      others.every(({ left, right }) => right + 8 < wait.left || wait.right + 8 < left),
    );
    if (row) row.push(wait);
    else if (rows.length < mostRows) rows.push([wait]);
  }
  const hidden = waits.length - rows.flat().length;
  const height = Math.max(1, rows.length) * ROW_HEIGHT + 4;
  const view = svg`${rows.map((row, index) => row.map((wait) => waitView(wait, top + index * ROW_HEIGHT + 15, top + height + 2, viewport)))}
    ${hidden > 0 ? svg`<text class="note" x="41" y=${top + 15}>+${count(hidden)}</text>` : nothing}`;
  return { view, height };
}
