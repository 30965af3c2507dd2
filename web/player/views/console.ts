// What has been printed up to the step on show, newest at the bottom.
import { css, html, nothing, type TemplateResult } from 'lit';
import type { OutputEntry } from 'loopscope';
import { isAtEnd, type Moment } from '../playback.ts';
import { hasContent } from '../preview/draw.ts';
import { countOf, milliseconds, sentence } from '../wording.ts';
import { isSelected, moveInList, type Pointer } from './card.ts';
import { heading } from './panel.ts';

const SHOWN_ENTRIES = 200;
const SHOWN_CHARACTERS = 5000;

function entryText({ kind, text }: OutputEntry): unknown {
  const shown = text.slice(0, SHOWN_CHARACTERS);
  const cut = text.length - shown.length;
  const rest = cut > 0 ? html`<span class="hint">… ${countOf(cut, 'more character')}</span>` : nothing;
  return [kind === 'note' ? sentence(shown) : shown, rest];
}

function entryView(entry: OutputEntry, moment: Moment, isNewest: boolean, pointer: Pointer): TemplateResult {
  const selection = { kind: 'step', step: entry.step } as const;
  const canAsk = pointer.select !== undefined && moment.step !== undefined && entry.text.trim() !== '';
  // Dragging over the text to copy it is no question.
  const ask = ({ detail }: MouseEvent) =>
    (detail === 0 || String(getSelection()) === '') && pointer.select?.(selection);
  // prettier-ignore
  const line = html`<div
    class="${entry.kind} ${entry.step === moment.index ? 'new' : ''} ${isSelected(pointer, selection) ? 'selected' : ''}"
    data-time=${milliseconds(entry.time)}
    data-agent=${entry.agent === moment.run.agents[0]?.name ? nothing : entry.agent}
    role=${canAsk ? 'button' : nothing}
    tabindex=${canAsk ? (isNewest ? 0 : -1) : nothing}
    @click=${canAsk ? ask : undefined}
  >${entryText(entry)}</div>`;
  return html`<li>${line}</li>`;
}

function emptyText(moment: Moment, isConcealed: boolean): string {
  const { output, outcome } = moment.run;
  const awaitsInput = moment.snippet.inputs.length === 0 && hasContent(moment.lastPage);
  if (output.length > 0 || (isConcealed && !isAtEnd(moment))) return 'Nothing printed yet.';
  if (outcome !== 'finished') return 'Nothing was printed.';
  return `This snippet prints nothing.${awaitsInput ? ' Go to the end and click in its page to see if it reacts.' : ''}`;
}

function entriesView(moment: Moment, printed: number, isConcealed: boolean, pointer: Pointer): TemplateResult {
  const first = Math.max(0, printed - SHOWN_ENTRIES);
  return html`${first > 0 ? html`<p class="hint">${countOf(first, 'earlier entry', 'earlier entries')}</p>` : nothing}
    ${printed === 0 ? html`<p class="hint">${emptyText(moment, isConcealed)}</p>` : nothing}
    <ol @keydown=${moveInList}>
      ${moment.run.output.slice(first, printed).map((entry, index) => entryView(entry, moment, first + index === printed - 1, pointer))}
    </ol>`;
}

export function consoleView(
  moment: Moment | undefined,
  isConcealed: boolean,
  pointer: Pointer,
  notices: unknown,
): TemplateResult {
  const printed = (moment && isAtEnd(moment) ? moment.run.output.length : moment?.step?.counts.output) ?? 0;
  const invites = printed > 0 && pointer.select && !pointer.selection;
  return html`<section class="panel console" aria-label="Console">
    <div class="title">
      ${heading('Console', printed)}
      ${invites ? html`<span class="hint invitation" aria-hidden="true"></span>` : nothing}
    </div>
    <div class="entries" tabindex="0">
      <div>${moment ? entriesView(moment, printed, isConcealed, pointer) : nothing}</div>
    </div>
    ${notices}
  </section>`;
}

export const consoleStyles = css`
  .console {
    /* A reversed column keeps its scroll position at the bottom as entries arrive. */
    & .entries {
      display: flex;
      flex: 1;
      flex-direction: column-reverse;
      overflow: auto;
      & > div {
        flex: 1 0 auto;
      }
    }
    & p {
      padding: 0 12px 4px;
    }
    /* Those that have scrolled away cost no layout. */
    & li:nth-last-child(n + 25) {
      content-visibility: auto;
      contain-intrinsic-height: auto 25px;
    }
    & li > div {
      position: relative;
      min-height: 1lh;
      padding: 3px 76px 3px 27px;
      border-top: 1px solid var(--sunken);
      box-sizing: content-box;
      font: 12.5px / 1.45 var(--mono);
      font-variant-ligatures: none;
      overflow-wrap: anywhere;
      white-space: pre-wrap;
      &::before {
        position: absolute;
        left: 12px;
        color: var(--hue, var(--muted));
        content: '›' / '';
      }
      &::after {
        position: absolute;
        top: 4px;
        right: 12px;
        color: var(--muted);
        font: 11px / 1.45 var(--sans);
        content: attr(data-time) / '';
      }
    }
    & li > [data-agent] {
      padding-right: 130px;
      &::after {
        content: attr(data-agent) ' · ' attr(data-time) / attr(data-agent);
      }
    }
    & .invitation {
      min-width: 0;
      padding-right: 9px;
      overflow: hidden;
      font-size: 11px;
      text-overflow: ellipsis;
      white-space: nowrap;
      &::before {
        content: 'Click a line to see why';
      }
    }
    & li > [role='button'] {
      cursor: pointer;
      &:is(:hover, :focus-visible, .selected) {
        background: var(--pointed);
        &::after {
          color: var(--accent);
          font-weight: 600;
          content: 'Why?' / '';
        }
      }
    }
    & .selected {
      box-shadow: inset 3px 0 var(--accent);
    }
    & .new {
      background: color-mix(in srgb, var(--mark) 45%, var(--surface));
    }
    & :is(.warn, .error, .uncaught, .note) {
      background: color-mix(in srgb, var(--hue) 7%, var(--surface));
      color: var(--hue);
    }
    & li > .warn {
      --hue: var(--task);
      &::before {
        content: '!' / 'Warning: ';
      }
    }
    & li > :is(.error, .uncaught) {
      --hue: var(--danger);
      &::before {
        content: '×' / 'Error: ';
      }
    }
    & li > .note {
      --hue: var(--frame);
      font-family: var(--sans);
      &::before {
        content: 'i' / 'Note from Loopscope: ';
      }
    }
  }
  @container player (width < 700px) or (height < 540px) {
    .console {
      & p {
        padding-left: 8px;
      }
      & li > div {
        padding: 1px 40px 1px 22px;
        font-size: 11.5px;
        &::before {
          left: 9px;
        }
        &::after {
          top: 1px;
          right: 6px;
          content: none;
        }
      }
      & li > [data-agent] {
        padding-right: 64px;
        &::after {
          content: attr(data-agent);
        }
      }
    }
  }
`;
