// The call stack, innermost frame on top, standing on the job that is running. Paused generators rest above it.
import { css, html, nothing, type TemplateResult } from 'lit';
import type { Job, ParkedFrame, StackFrame } from 'loopscope';
import { count, countOf, sentence } from '../wording.ts';
import type { AgentView } from './agent.ts';
import { cardView, frameName, jobCard, moveInList, type Card } from './card.ts';
import { heading } from './panel.ts';

const SHOWN_PAUSED = 3;

interface Row {
  frame: StackFrame;
  depth: number;
  /** How many frames of the same library lie beneath it, and share its card. */
  folded: number;
}

/** Innermost first. */
function rowsOf(stack: StackFrame[], fullDepth: number): Row[] {
  const rows: Row[] = [];
  for (const [index, frame] of stack.toReversed().entries()) {
    const above = rows.at(-1);
    if (frame.library !== undefined && frame.library === above?.frame.library) above.folded++;
    else rows.push({ frame, depth: fullDepth - 1 - index, folded: 0 });
  }
  return rows;
}

function frameCard({ frame, depth, folded }: Row, isTop: boolean, { isActive }: AgentView): Card {
  const { id, name, line, native, library, realm, location } = frame;
  const isOwn = !native && library === undefined;
  return {
    name: frameName(id),
    label: name,
    detail: library === undefined ? (native ? 'native' : `line ${line}`) : folded > 0 ? `+${count(folded)}` : '',
    tag: library ?? realm,
    classes: { current: isTop && isActive, muted: !isOwn },
    location,
    selection: isOwn && isActive ? { kind: 'frame', depth } : undefined,
    isTabStop: true,
  };
}

function runningCard(job: Job, depth: number): Card {
  const card = jobCard(job, false, true);
  return { ...card, aside: undefined, classes: { ...card.classes, paused: card.classes.paused && depth === 0 } };
}

function pausedCard({ id, name, line, state, location }: ParkedFrame): Card {
  const detail = state === 'created' ? 'not begun' : `line ${line}`;
  return { name: frameName(id), label: name, detail, classes: { paused: true }, location, isTabStop: false };
}

/** A frame that awaits is drawn as the job that will resume it. These others wait for a call of `next`. */
function shelf({ state, pointer, nameOf }: AgentView): TemplateResult | typeof nothing {
  const paused = state?.parked.filter(({ job }) => job === undefined) ?? [];
  if (!state || paused.length === 0) return nothing;
  // Of a list that was cut, only the count of all paused frames is known.
  const isCut = state.counts.parked > state.parked.length;
  return html`<section class="panel shelf" aria-label=${nameOf('Paused generators')}>
    ${isCut ? heading('Paused frames', state.counts.parked) : heading('Paused generators', paused.length > 1 ? paused.length : 0)}
    ${paused.slice(-SHOWN_PAUSED).map((frame) => cardView(pausedCard(frame), pointer))}
  </section>`;
}

export function stackView(agent: AgentView): TemplateResult {
  const { state, pointer } = agent;
  const depth = state?.counts.stack ?? 0;
  const hidden = depth - (state?.stack.length ?? 0);
  const cards = rowsOf(state?.stack ?? [], depth).map((row, index) => frameCard(row, index === 0, agent));
  const tabStop = cards.find(({ selection }) => selection);
  const job = state?.running;
  // A job with no code of the snippet's would otherwise pass as if nothing happened.
  const purpose = depth === 0 && agent.step?.kind !== 'end' && job?.location && job.purpose;
  return html`<div class="stack">
    ${shelf(agent)}
    <section class="panel" aria-label=${agent.nameOf('Call stack')}>
      ${heading('Call stack', depth)}
      <div
        class="frames"
        tabindex=${(depth > 0 || purpose) && !(tabStop && pointer.select) ? 0 : nothing}
        @keydown=${moveInList}
      >
        <ol>
          ${cards.map((card) => html`<li>${cardView({ ...card, isTabStop: card === tabStop }, pointer)}</li>`)}
        </ol>
        ${hidden > 0 ? html`<p class="hint">${countOf(hidden, 'more frame')}</p>` : nothing}
        ${depth === 0 ? html`<p class="hint">Empty</p>` : nothing}
        ${purpose ? html`<p class="hint purpose">${sentence(purpose)}</p>` : nothing}
      </div>
      <div class="job" @keydown=${moveInList}>
        <span class="hint">${job ? 'Job' : depth === 0 ? 'No job is running' : ''}</span>
        ${job ? cardView(runningCard(job, depth), pointer) : nothing}
      </div>
    </section>
  </div>`;
}

export const stackStyles = css`
  .stack {
    --hue: var(--frame);
    display: flex;
    flex-direction: column;
    gap: calc(var(--gap) / 2);
    min-height: 0;
    & > :last-child {
      flex: 1;
    }
    & .frames {
      display: flex;
      flex: 1;
      flex-direction: column;
      min-height: 26px;
      padding: 0 var(--gap) var(--gap);
      overflow: hidden auto;
      & .hint {
        padding-top: 4px;
        text-align: center;
      }
    }
    & ol {
      display: flex;
      flex-direction: column;
      gap: calc(var(--gap) / 2);
      margin-top: auto;
    }
    & .frames .purpose {
      color: var(--text);
      text-align: left;
    }
    & li .muted code {
      font-style: italic;
    }
    & .shelf {
      flex: none;
      max-height: 45%;
      padding-bottom: calc(var(--gap) / 2);
      border-style: dashed;
      & .card {
        margin: 0 var(--gap) calc(var(--gap) / 2);
      }
    }
    & .job {
      --hue: var(--accent);
      display: flex;
      flex: none;
      gap: var(--gap);
      align-items: center;
      height: 42px;
      padding-inline: var(--gap);
      border-top: 1px solid var(--line);
      white-space: nowrap;
      & .card {
        flex: 1;
      }
    }
  }
  @container agent (width < 500px) or (height < 400px) {
    .stack .job {
      height: 29px;
    }
  }
  @container agent (width < 420px) {
    .stack :is(.job small, .muted small:not(:has(> b))) {
      display: none;
    }
  }
`;
