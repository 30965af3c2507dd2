// The switches for where a snippet runs, and whether as a module.
import { css, html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Host } from 'loopscope';
import type { Snippet } from '../snippet.ts';
import { HOST_NAMES } from '../wording.ts';

export function hostSwitch(snippet: Snippet, change: (snippet: Snippet) => void): TemplateResult {
  const choice = (host: Host) =>
    html`<label>
      <input
        type="radio"
        name="host"
        .checked=${live(snippet.host === host)}
        @change=${() => change({ ...snippet, host })}
      />
      ${HOST_NAMES[host]}
    </label>`;
  return html`<div class="hosts" role="radiogroup" aria-label="Host">${choice('browser')}${choice('node')}</div>`;
}

/** `ranAsModule` is what the engine decided, which the automatic choice shows. */
export function moduleSwitch(snippet: Snippet, ranAsModule: boolean, change: (next: Snippet) => void): TemplateResult {
  const script = snippet.host === 'node' ? 'CommonJS' : 'Script';
  const decided = ranAsModule ? 'Module' : script;
  const choices = [
    { module: undefined, title: snippet.module === undefined ? `${decided} (auto)` : 'Auto' },
    { module: false, title: script },
    { module: true, title: 'Module' },
  ];
  const choose = (event: Event) =>
    change({ ...snippet, module: choices[(event.target as HTMLSelectElement).selectedIndex]?.module });
  return html`<select aria-label="Run as" title="Run as a script or as an ES module" @change=${choose}>
    ${choices.map(({ module, title }) => html`<option .selected=${live(module === snippet.module)}>${title}</option>`)}
  </select>`;
}

export const switchesStyles = css`
  .hosts {
    display: flex;
    padding: 2px;
    border-radius: 8px;
    background: var(--sunken);
    & label {
      position: relative;
      padding: 3px 10px;
      border-radius: 6px;
      color: var(--muted);
      font-size: 13px;
      font-weight: 500;
      &:has(:checked) {
        background: var(--surface);
        box-shadow: 0 0 0 1px var(--line);
        color: var(--text);
      }
      &:has(:focus-visible) {
        outline: 2px solid var(--accent);
      }
    }
    & input[type='radio'] {
      position: absolute;
      inset: 0;
      width: 100%;
      min-height: 100%;
      margin: 0;
      opacity: 0;
      cursor: pointer;
    }
  }
`;
