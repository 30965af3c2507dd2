// The less common ways to move, and the list of keys.
import { css, html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { iconButton } from '../icons.ts';
import { SHORTCUTS, SPEEDS, type Commands } from '../keys.ts';
import type { Playback, Stride } from '../playback.ts';
import { documentName, MAIN } from '../workbench/documents.ts';
import { heading } from './panel.ts';

const STRIDES: [Stride, string][] = [
  ['step', 'By step'],
  ['statement', 'By statement'],
  ['job', 'By job'],
  ['output', 'By printed line'],
];

function choice<T>(label: string, options: [T, string][], chosen: T, choose: (value: T) => void): TemplateResult {
  const change = (event: Event) => choose(options[(event.target as HTMLSelectElement).selectedIndex]?.[0] ?? chosen);
  return html`<select aria-label=${label} title=${label} @change=${change}>
    ${options.map(([value, title]) => html`<option .selected=${live(value === chosen)}>${title}</option>`)}
  </select>`;
}

/** A wide player has these beside its slider, and a narrow one in the menu. */
export function paceChoices(playback: Playback): TemplateResult {
  const speeds = [...new Set([...SPEEDS, playback.speed])].map((speed): [number, string] => [speed, `${speed}×`]);
  return html`<div class="pace">
    ${choice('Move', STRIDES, playback.stride, (stride) => (playback.stride = stride))}
    ${choice('Speed', speeds, playback.speed, (speed) => (playback.speed = speed))}
  </div>`;
}

function lineForm(playback: Playback): TemplateResult {
  const submit = (event: SubmitEvent) => {
    event.preventDefault();
    const line = Number(new FormData(event.target as HTMLFormElement).get('line'));
    const file = documentName(playback.moment?.step?.location?.file ?? MAIN);
    playback.runTo({ line, file }, event.submitter?.matches('.backwards') ?? false);
  };
  return html`<form @submit=${submit}>
    <label>Run to line <input name="line" type="number" min="1" max="9999999" required /></label>
    <button>Forwards</button>
    <button class="backwards">Backwards</button>
  </form>`;
}

export function menuView({ playback, isPresenting, togglePresenting, toggleMenu }: Commands): TemplateResult {
  return html`<section class="panel menu" aria-label="Controls and keys">
    <div class="title">
      ${heading('Controls and keys')} ${iconButton('remove', 'Close the controls', toggleMenu, 'Esc')}
    </div>
    <div class="content" tabindex="0">
      <div class="row">
        ${paceChoices(playback)}
        <button @click=${togglePresenting}>${isPresenting ? 'Stop presenting' : 'Present'}</button>
      </div>
      ${lineForm(playback)}
      <p class="hint">Or click a line's number. Click a printed line or a card to ask about it.</p>
      <dl>
        ${SHORTCUTS.map(
          ({ shown, does }) =>
            html`<dt>${shown.map((key) => html`<kbd>${key}</kbd>`)}</dt>
              <dd>${does}</dd>`,
        )}
      </dl>
    </div>
  </section>`;
}

export const menuStyles = css`
  .menu {
    position: absolute;
    right: 0;
    bottom: 0;
    z-index: 3;
    width: min(370px, 100%);
    max-height: 100%;
    box-shadow: 0 8px 30px #0003;
    font-size: 13px;
    & .content {
      display: grid;
      gap: 8px;
      padding: 6px 12px 12px;
      overflow: auto;
    }
    & :is(form, .row) {
      display: flex;
      flex-wrap: wrap;
      gap: 6px;
      align-items: center;
    }
    & input {
      width: 64px;
    }
    & dl {
      display: grid;
      grid-template-columns: auto 1fr;
      gap: 4px 10px;
      margin: 0;
      padding-top: 10px;
      border-top: 1px solid var(--line);
      font-size: 12px;
    }
    & dd {
      margin: 0;
    }
    & kbd {
      margin-right: 3px;
      padding: 0 5px;
      border: 1px solid var(--line);
      border-radius: 4px;
      background: var(--sunken);
      font: 11px var(--sans);
    }
  }
  .pace {
    display: flex;
    gap: 6px;
  }
  @container player (width >= 900px) {
    .menu .pace {
      display: none;
    }
  }
`;
