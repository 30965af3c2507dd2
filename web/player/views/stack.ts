// The call stack, innermost frame on top, standing on the job that is running.
import { css, html, nothing, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import type { StackFrame, Step } from 'loopscope';
import { countOf } from '../wording.ts';
import { cardText, heading } from './panel.ts';

function frameCard({ name, line, native }: StackFrame, isTop: boolean): TemplateResult {
  return html`<li class="card ${native ? 'native' : ''} ${isTop ? 'current' : ''}">
    ${cardText(name, native ? 'native' : `line ${line}`)}
  </li>`;
}

export function stackView(step: Step | undefined): TemplateResult {
  const frames = step?.stack.toReversed() ?? [];
  const depth = step?.counts.stack ?? 0;
  const job = step?.running;
  return html`<section class="panel stack" aria-label="Call stack">
    ${heading('Call stack', depth)}
    <div class="frames" tabindex="0">
      <ol>
        ${repeat(
          frames,
          (_, index) => depth - index,
          (frame, index) => frameCard(frame, index === 0),
        )}
      </ol>
      ${depth > frames.length ? html`<p class="hint">${countOf(depth - frames.length, 'more frame')}</p>` : nothing}
      ${depth === 0 ? html`<p class="hint">Empty</p>` : nothing}
    </div>
    ${job ? html`<p class="job hint" title=${job.label}>Job: <code>${job.label}</code></p>` : nothing}
  </section>`;
}

export const stackStyles = css`
  .stack {
    --hue: var(--frame);
    --arrive-from: 0 -10px;
    & .frames {
      display: flex;
      flex: 1;
      flex-direction: column;
      padding: 0 var(--gap) var(--gap);
      overflow: auto;
    }
    & ol {
      display: flex;
      flex-direction: column;
      gap: calc(var(--gap) / 2);
      margin-top: auto;
    }
    & .card {
      gap: 8px;
      align-items: baseline;
      justify-content: space-between;
    }
    & small {
      flex: none;
    }
    & .native {
      --hue: var(--muted);
    }
    & .frames .hint {
      padding-top: 4px;
      text-align: center;
    }
    & .job {
      flex: none;
      padding: calc(var(--gap) / 2) var(--gap);
      overflow: hidden;
      border-top: 1px solid var(--line);
      text-overflow: ellipsis;
      white-space: nowrap;
    }
  }
`;
