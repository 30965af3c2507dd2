// The URLs that the snippet asked for, each with a reply to edit.
import { css, html, nothing, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import type { UrlRequest } from 'loopscope';
import { withFile, withoutFile, type Snippet } from '../snippet.ts';
import { countOf } from '../wording.ts';

const SHOWN_REPLIES = 30;

/** Each URL once. What the reader has typed wins over the last run, and stays listed when nothing asks for it. */
export function repliesOf(snippet: Snippet, requests: UrlRequest[]): UrlRequest[] {
  const replies = new Map(requests.map((request) => [request.url, request]));
  for (const [url, entry] of Object.entries(snippet.files)) {
    if (typeof entry === 'string') continue;
    replies.set(url, { url, status: 200, delay: 0, ...replies.get(url), ...entry, placeholder: false });
  }
  return [...replies.values()];
}

function replyView(reply: UrlRequest, snippet: Snippet, change: (snippet: Snippet) => void): TemplateResult {
  const { url, body, status, delay, placeholder } = reply;
  const edit = (field: 'body' | 'status' | 'delay') => (event: Event) => {
    const control = event.target as HTMLInputElement;
    if (!control.validity.valid) return;
    const value = field === 'body' ? control.value : control.valueAsNumber;
    change(withFile(snippet, url, { body, status, delay, [field]: value }));
  };
  const reset = html`<button @click=${() => change(withoutFile(snippet, url))}>Remove reply</button>`;
  return html`<fieldset>
    <legend><code>${url}</code> ${placeholder ? html`<span class="hint">placeholder reply</span>` : nothing}</legend>
    <label>
      Status <input type="number" required min="200" max="599" .value=${String(status)} @input=${edit('status')} />
    </label>
    <label>
      Delay in ms <input type="number" required min="0" step="any" .value=${String(delay)} @input=${edit('delay')} />
    </label>
    <textarea aria-label="Body" rows="3" spellcheck="false" .value=${body} @input=${edit('body')}></textarea>
    ${typeof snippet.files[url] === 'object' ? reset : nothing}
  </fieldset>`;
}

export function networkView(replies: UrlRequest[], snippet: Snippet, change: (next: Snippet) => void): TemplateResult {
  const hidden = replies.length - SHOWN_REPLIES;
  return html`<div class="form network">
    <p class="hint">Nothing goes to the real network. Each URL gets the reply that you set here.</p>
    ${repeat(
      replies.slice(0, SHOWN_REPLIES),
      ({ url }) => url,
      (reply) => replyView(reply, snippet, change),
    )}
    ${hidden > 0 ? html`<p class="hint">${countOf(hidden, 'more URL')}</p>` : nothing}
  </div>`;
}

export const networkStyles = css`
  .network {
    & fieldset {
      display: flex;
      flex-wrap: wrap;
      gap: 8px 14px;
      align-items: center;
      min-width: 0;
      margin: 0;
      padding: 6px 10px 10px;
      border: 1px solid var(--line);
      border-radius: 8px;
      font-size: 12.5px;
    }
    & legend {
      padding-inline: 4px;
      overflow-wrap: anywhere;
    }
    & input {
      width: 76px;
      margin-left: 4px;
    }
    & input:invalid {
      border-color: var(--danger);
      border-style: dashed;
      outline-color: var(--danger);
    }
    & button {
      margin-left: auto;
    }
    & textarea {
      width: 100%;
      font-size: 12.5px;
      resize: vertical;
    }
  }
`;
