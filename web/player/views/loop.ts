// The host's event loop as a ring of its phases, with the current one lit. Where room is short it is a strip.
import { css, html, nothing, svg, type TemplateResult } from 'lit';
import type { RunSummary } from 'loopscope';
import { milliseconds } from '../wording.ts';
import type { AgentView } from './agent.ts';
import { heading } from './panel.ts';

type Phase = RunSummary['phases'][number];

const BOX = { width: 320, height: 230 };
const RING = { x: 160, y: 122, radiusX: 104, radiusY: 80 };
/** The places that a run passes once stand in the corners, outside the ring. */
const CORNERS: Record<string, Point> = {
  script: { x: 44, y: 18 },
  exit: { x: 276, y: 18 },
  done: { x: 276, y: 18 },
};

interface Point {
  x: number;
  y: number;
}

/** `turn` goes clockwise from 0 at the top to 1. */
function onRing(turn: number): Point {
  const angle = turn * 2 * Math.PI;
  return { x: RING.x + RING.radiusX * Math.sin(angle), y: RING.y - RING.radiusY * Math.cos(angle) };
}

function arrow(turn: number): TemplateResult {
  const [at, ahead] = [onRing(turn), onRing(turn + 0.001)];
  const degrees = (Math.atan2(ahead.y - at.y, ahead.x - at.x) * 180) / Math.PI;
  return svg`<path d="M-3-5 3 0l-6 5" transform="translate(${at.x} ${at.y}) rotate(${degrees})" />`;
}

function place(phase: Phase, ring: Phase[], isCurrent: boolean): TemplateResult {
  const { x, y } = CORNERS[phase.name] ?? onRing(ring.indexOf(phase) / ring.length);
  // Set through CSSOM, as a strict content security policy refuses the style attribute.
  const position = `--x: ${(100 * x) / BOX.width}%; --y: ${(100 * y) / BOX.height}%`;
  const side = ring.includes(phase) ? 'inside' : 'outside';
  return html`<li class=${side} aria-current=${isCurrent ? 'step' : nothing} .style=${position}>${phase.title}</li>`;
}

export function loopView({ phases, step, state, nameOf }: AgentView): TemplateResult {
  const ring = phases.filter(({ name }) => !Object.hasOwn(CORNERS, name));
  return html`<section class="panel loop" aria-label=${nameOf('Event loop')}>
    ${heading('Event loop')}
    <div class="picture">
      <svg viewBox="0 0 ${BOX.width} ${BOX.height}" aria-hidden="true">
        <ellipse cx=${RING.x} cy=${RING.y} rx=${RING.radiusX} ry=${RING.radiusY} />
        ${ring.map((_, index) => arrow((index + 0.5) / ring.length))}
      </svg>
      <ol>
        ${phases.map((phase) => place(phase, ring, phase.name === state?.phase))}
      </ol>
      <p class="clock"><strong>${milliseconds(step?.time ?? 0)}</strong> <span class="hint">virtual time</span></p>
    </div>
  </section>`;
}

export const loopStyles = css`
  .loop {
    --hue: var(--accent);
    & .picture {
      position: relative;
      width: ${BOX.width}px;
      height: ${BOX.height}px;
      margin: auto;
    }
    & svg {
      fill: none;
      stroke: color-mix(in srgb, var(--muted) 50%, var(--surface));
      stroke-width: 2;
      stroke-linecap: round;
      stroke-linejoin: round;
    }
    & li {
      position: absolute;
      top: var(--y);
      left: var(--x);
      padding: 4px 10px;
      border: 1px solid var(--line);
      border-radius: 14px;
      background: var(--sunken);
      color: var(--muted);
      font-size: 12px;
      font-weight: 500;
      white-space: nowrap;
      translate: -50% -50%;
    }
    & .outside {
      border-style: dashed;
      background: none;
    }
    & [aria-current] {
      border-color: var(--accent);
      background: var(--accent);
      box-shadow: 0 0 0 4px color-mix(in srgb, var(--accent) 20%, transparent);
      color: var(--surface);
    }
    & .clock {
      position: absolute;
      top: ${RING.y}px;
      left: ${RING.x}px;
      display: grid;
      text-align: center;
      white-space: nowrap;
      translate: -50% -50%;
    }
    & strong {
      font-size: 17px;
      font-weight: 600;
      font-variant-numeric: tabular-nums;
    }
  }
  @container agent (width < 500px) or (height < 400px) {
    .loop {
      & :is(h2, svg, .hint) {
        display: none;
      }
      & .picture {
        display: flex;
        gap: 6px;
        align-items: center;
        width: auto;
        height: 26px;
        margin: 0 8px 0 3px;
      }
      & ol {
        display: flex;
        flex: 1;
        min-width: 0;
      }
      & :is(li, .clock) {
        position: static;
        translate: none;
      }
      & :is(.inside, .outside) {
        padding: 1px 5px;
        overflow: hidden;
        border: none;
        background: none;
        font-size: 11px;
        text-overflow: ellipsis;
      }
      & li[aria-current] {
        flex: none;
        padding-inline: 8px;
        background: var(--accent);
        box-shadow: none;
      }
      & strong {
        font-size: 11.5px;
      }
    }
  }
`;
