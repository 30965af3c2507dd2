// Says why a run did not end well, and offers the way out.
import { css, html, nothing, type TemplateResult } from 'lit';
import type { Diagnosis, Host, Outcome } from 'loopscope';
import type { Playback } from '../playback.ts';
import type { Snippet } from '../snippet.ts';
import { sentence } from '../wording.ts';

const TITLES: Record<Outcome, string> = {
  finished: 'Error',
  crashed: 'Crash',
  'syntax-error': 'Syntax error',
  unsupported: 'Not supported',
  limit: 'Limit reached',
};

const OTHER_HOST: Record<Host, string> = { browser: 'Try it in the browser', node: 'Try it in Node' };

function where({ line, file }: Diagnosis, snippet: Snippet): string {
  if (line === 0) return '';
  return Object.hasOwn(snippet.files, file) ? ` on line ${line} of ${file}` : ` on line ${line}`;
}

function alertView(title: string, message: string, actions: unknown = nothing): TemplateResult {
  return html`<div class="notice failure" role="alert">
    <p><strong>${title}.</strong> ${sentence(message)}</p>
    ${actions}
  </div>`;
}

export function failureView(playback: Playback, switchHost: (host: Host) => void): TemplateResult | typeof nothing {
  if (playback.fault) return alertView('Loopscope could not run this', playback.fault);
  if (playback.busyWith === 'more-work') {
    return html`<div class="notice working">
      <p role="status"><strong>Still running…</strong></p>
      <button @click=${() => playback.stopRunning()}>Stop</button>
    </div>`;
  }
  const { moment } = playback;
  const diagnosis = moment?.run.diagnosis;
  if (!diagnosis) return nothing;
  const { otherHost, limit, message } = diagnosis;
  const cause = moment.run.outcome === 'syntax-error' ? message.replace(/^SyntaxError: /, '') : message;
  return alertView(TITLES[moment.run.outcome] + where(diagnosis, moment.snippet), cause, [
    limit === 'work' ? html`<button @click=${() => playback.keepRunning()}>Keep running</button>` : nothing,
    otherHost ? html`<button @click=${() => switchHost(otherHost)}>${OTHER_HOST[otherHost]}</button>` : nothing,
  ]);
}

export const failureStyles = css`
  .failure {
    --hue: var(--danger);
  }
  .working {
    --hue: var(--accent);
  }
  @container (width < 700px) or (height < 540px) {
    .notice {
      gap: 2px 6px;
      padding: 4px 8px;
      font-size: 12px;
      line-height: 1.3;
      & p {
        flex-basis: 180px;
      }
    }
  }
`;
