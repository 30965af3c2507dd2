// The real input of a run: what was clicked and typed in the preview, and the answers to `prompt` and `confirm`.
import { css, html, nothing, type TemplateResult } from 'lit';
import type { Input } from 'loopscope';
import { iconButton } from '../icons.ts';
import { withInput, type Snippet } from '../snippet.ts';
import { milliseconds } from '../wording.ts';

const calls = (snippet: Snippet, dialog: 'prompt' | 'confirm') =>
  new RegExp(`\\b${dialog}\\s*\\(`).test(snippet.source + snippet.html);

export const takesInput = (snippet: Snippet): boolean =>
  snippet.host === 'browser' && (snippet.inputs.length > 0 || calls(snippet, 'prompt') || calls(snippet, 'confirm'));

function describe({ type, target, text, key }: Input): TemplateResult {
  const place = html`<code>${target ?? 'body'}</code>`;
  if (type === 'click') return html`Click on ${place}`;
  if (type === 'type') return html`Type <code>${text}</code> in ${place}`;
  if (type === 'key') return html`Press <code>${key}</code> in ${place}`;
  return html`Answer <code>${type}</code> with <code>${JSON.stringify(text ?? null)}</code>`;
}

function promptForm(add: (input: Input) => void): TemplateResult {
  const submit = (event: SubmitEvent) => {
    event.preventDefault();
    const form = event.target as HTMLFormElement;
    add({ type: 'prompt', text: new FormData(form).get('text') as string });
    form.reset();
  };
  return html`<form @submit=${submit}>
    <label>Next answer to <code>prompt</code> <input name="text" autocomplete="off" /></label>
    <button>Add answer</button>
  </form>`;
}

function confirmButtons(add: (input: Input) => void): TemplateResult {
  return html`<div class="row">
    <span>Next answer to <code>confirm</code></span>
    <button @click=${() => add({ type: 'confirm', text: 'true' })}>OK</button>
    <button @click=${() => add({ type: 'confirm', text: 'false' })}>Cancel</button>
  </div>`;
}

export function inputsView(snippet: Snippet, change: (snippet: Snippet) => void): TemplateResult {
  const add = (input: Input) => change(withInput(snippet, input));
  const setInputs = (inputs: Input[]) => change({ ...snippet, inputs });
  const row = (input: Input, index: number) =>
    html`<li class="row">
      <p>${describe(input)}</p>
      <span class="hint">${input.time === undefined ? '' : `at ${milliseconds(input.time)}`}</span>
      ${iconButton('remove', `Remove input ${index + 1}`, () => setInputs(snippet.inputs.toSpliced(index, 1)))}
    </li>`;
  return html`<div class="form inputs">
    <p class="hint">What the user of the page does. Clicking or typing in the painted page adds to it.</p>
    <ol>
      ${snippet.inputs.map(row)}
    </ol>
    ${calls(snippet, 'prompt') ? promptForm(add) : nothing} ${calls(snippet, 'confirm') ? confirmButtons(add) : nothing}
    ${snippet.inputs.length > 1 ? html`<button @click=${() => setInputs([])}>Remove all</button>` : nothing}
  </div>`;
}

export const inputsStyles = css`
  .inputs {
    font-size: 13px;
    & :is(.row, form) {
      display: flex;
      flex-wrap: wrap;
      gap: 8px;
      align-items: center;
    }
    & li {
      padding-block: 2px;
      border-bottom: 1px solid var(--sunken);
      & p {
        flex: 1;
        overflow-wrap: anywhere;
      }
    }
    & > button {
      justify-self: start;
    }
  }
`;
