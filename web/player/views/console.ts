// What has been printed up to the step on show, newest at the bottom.
import { css, html, nothing, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import type { OutputEntry } from 'loopscope';
import type { Moment } from '../playback.ts';
import { countOf, milliseconds, sentence } from '../wording.ts';
import { heading } from './panel.ts';

const SHOWN_ENTRIES = 200;
const SHOWN_CHARACTERS = 5000;

function entryView(
  { kind, text, time, step }: OutputEntry,
  isNew: boolean,
  select: (step: number) => void,
): TemplateResult {
  const shown = text.slice(0, SHOWN_CHARACTERS);
  const cut = text.length - shown.length;
  const rest = cut > 0 ? html`<span class="hint">… ${countOf(cut, 'more character')}</span>` : nothing;
  const content = kind === 'note' ? sentence(shown) : shown;
  return html`<li class="${kind} ${isNew ? 'new' : ''}" data-time=${milliseconds(time)} @click=${() => select(step)}>
    ${content}${rest}
  </li>`;
}

function emptyText(moment: Moment | undefined): string {
  if (!moment) return '';
  const { output, outcome } = moment.run;
  if (output.length > 0) return 'Nothing printed yet.';
  return outcome === 'finished' ? 'This snippet prints nothing.' : 'Nothing was printed.';
}

export function consoleView(
  moment: Moment | undefined,
  select: (step: number) => void,
  notices: unknown,
): TemplateResult {
  const output = moment?.run.output ?? [];
  // A recording may end before its run does, so the last step shows everything.
  const isAtEnd = !moment?.step || moment.index === moment.run.stepCount - 1;
  const printed = isAtEnd ? output.length : moment.step.counts.output;
  const first = Math.max(0, printed - SHOWN_ENTRIES);
  return html`<section class="panel console" aria-label="Console">
    ${heading('Console', printed)}
    <div class="entries" tabindex="0">
      <div>
        ${first > 0 ? html`<p class="hint">${countOf(first, 'earlier entry', 'earlier entries')}</p>` : nothing}
        ${printed === 0 ? html`<p class="hint">${emptyText(moment)}</p>` : nothing}
        <ol>
          ${repeat(
            output.slice(first, printed),
            (_, index) => first + index,
            (entry) => entryView(entry, entry.step === moment?.index, select),
          )}
        </ol>
      </div>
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
    & li {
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
    & .new {
      background: color-mix(in srgb, var(--mark) 45%, var(--surface));
    }
    & :is(.warn, .error, .uncaught, .note) {
      background: color-mix(in srgb, var(--hue) 7%, var(--surface));
      color: var(--hue);
    }
    & .warn {
      --hue: var(--task);
      &::before {
        content: '!' / 'Warning: ';
      }
    }
    & :is(.error, .uncaught) {
      --hue: var(--danger);
      &::before {
        content: '×' / 'Error: ';
      }
    }
    & .note {
      --hue: var(--frame);
      font-family: var(--sans);
      &::before {
        content: 'i' / 'Note from Loopscope: ';
      }
    }
  }
  @container (width < 700px) or (height < 540px) {
    .console {
      & p {
        padding-left: 8px;
      }
      & li {
        padding: 1px 6px 1px 22px;
        font-size: 11.5px;
        &::before {
          left: 9px;
        }
        &::after {
          content: none;
        }
      }
    }
  }
`;
