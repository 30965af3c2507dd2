// Says why a run did not end well, and offers the way out.
import { css, html, nothing, type TemplateResult } from 'lit';
import type { Diagnosis, Host, Outcome, StandIn } from 'loopscope';
import type { Moment, Playback } from '../playback.ts';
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

/** The changes to the snippet that a reader can be offered. */
export interface Remedies {
  switchHost(host: Host): void;
  addStandIns(standIns: StandIn[]): void;
}

function standInOffer(standIns: StandIn[], remedies: Remedies): [message: string, button: TemplateResult] {
  const [first, ...rest] = standIns;
  const others = rest.length > 0 ? ` Also missing: ${rest.map(({ name }) => `\`${name}\``).join(', ')}.` : '';
  const title = rest.length > 0 ? 'Add stand-ins' : 'Add a stand-in';
  return [
    `${first?.message ?? ''}${others}`,
    html`<button @click=${() => remedies.addStandIns(standIns)}>${title}</button>`,
  ];
}

/** A browser's page outlives an uncaught error, so such a run has no diagnosis. */
function fragmentView({ run }: Moment, remedies: Remedies): TemplateResult {
  const [message, button] = standInOffer(run.standIns, remedies);
  const error = run.output.find(({ kind }) => kind === 'uncaught')?.text.split('\n', 1)[0];
  if (error) return alertView(error.replace(/\.$/, ''), message, button);
  return html`<div class="notice working">
    <p>${sentence(message)}</p>
    ${button}
  </div>`;
}

/** `showsEnding` is false while the end of the run is concealed. */
export function failureView(playback: Playback, showsEnding: boolean, remedies: Remedies | undefined): unknown {
  if (playback.busyWith && playback.isBusyForLong) {
    return html`<div class="notice working">
      <p role="status"><strong>Still running…</strong></p>
      <button @click=${() => playback.stopRunning()}>Stop</button>
    </div>`;
  }
  if (playback.fault) {
    const retry = html`<button @click=${() => playback.tryAgain()}>Try again</button>`;
    return alertView('Loopscope could not run this', playback.fault, retry);
  }
  const { moment } = playback;
  if (!moment || !showsEnding) return nothing;
  const { diagnosis, outcome, standIns } = moment.run;
  const canMend = remedies !== undefined && standIns.length > 0;
  if (!diagnosis) return canMend ? fragmentView(moment, remedies) : nothing;
  const { otherHost, limit, message } = diagnosis;
  const cause = outcome === 'syntax-error' ? message.replace(/^SyntaxError: /, '') : message;
  return alertView(TITLES[outcome] + where(diagnosis, moment.snippet), cause, [
    limit === 'work' ? html`<button @click=${() => playback.keepRunning()}>Keep running</button>` : nothing,
    otherHost && remedies
      ? html`<button @click=${() => remedies.switchHost(otherHost)}>${OTHER_HOST[otherHost]}</button>`
      : nothing,
    canMend && !otherHost ? standInOffer(standIns, remedies)[1] : nothing,
  ]);
}

export const failureStyles = css`
  .failure {
    --hue: var(--danger);
  }
  .working {
    --hue: var(--accent);
  }
  @container player (width < 700px) or (height < 540px) {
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
