// The Why view: the chain of causes of a printed line, a job or a step, and what it had to wait for.
import { html, nothing, type TemplateResult } from 'lit';
import type { Cause, Link, Wait, Why } from 'loopscope';
import type { WorkerRun } from 'loopscope/worker';
import { RULE_LESSONS } from '../../../lessons/rule-lessons.ts';
import type { Selection } from '../../context.ts';
import { count, milliseconds, sentence } from '../../wording.ts';
import { InspectorView, viewStyles } from '../view.ts';
import { whyStyles } from './styles.ts';

const CAUSE_LIMIT = 30;
const QUOTED_CHARACTERS = 60;

interface Subject {
  step: number;
  job?: number;
}

export class WhyView extends InspectorView<Subject, Why> {
  static override styles = [viewStyles, whyStyles];

  #selection: Selection | undefined;
  /** A chosen job is explained as of the furthest step seen, so that following a link back changes nothing. */
  #furthest = 0;

  protected question(): Subject {
    const { selection, moment } = this.context;
    this.#furthest = Math.max(moment.index, selection === this.#selection ? this.#furthest : 0);
    this.#selection = selection;
    if (selection?.kind === 'job') return { step: this.#furthest, job: selection.id };
    return { step: selection?.kind === 'step' ? selection.step : moment.index };
  }

  protected ask(run: WorkerRun, { step, job }: Subject): Promise<Why> {
    return run.why(step, { job, limit: CAUSE_LIMIT });
  }

  get #isPinned(): boolean {
    const kind = this.context.selection?.kind;
    return kind === 'step' || kind === 'job';
  }

  #title({ job }: Why, subject: Subject): TemplateResult {
    if (job && subject.job !== undefined) return html`The job <code>${job.label}</code>`;
    const printed = this.context.moment.run.output.find(({ step }) => step === subject.step)?.text;
    if (printed === undefined) return html`Why did step ${count(subject.step + 1)} come then?`;
    const quote = printed.length > QUOTED_CHARACTERS ? `${printed.slice(0, QUOTED_CHARACTERS)}…` : printed;
    return html`Why was <code>${quote}</code> printed then?`;
  }

  #link(link: Link, subject: Subject, showsTime: boolean): TemplateResult {
    const pin = () => this.context.select({ kind: 'step', step: subject.step });
    const time = showsTime ? html` <small>${milliseconds(link.time)}</small>` : nothing;
    return this.stepLink(
      link,
      html`<p>${sentence(link.text)}</p>
        ${time}`,
      this.#isPinned ? undefined : pin,
    );
  }

  #cause(cause: Cause, previous: Cause | undefined, subject: Subject): TemplateResult {
    if (cause.kind === 'gap') return html`<li class="gap"><p class="hint">${sentence(cause.text)}</p></li>`;
    const hasTimePassed = milliseconds(cause.time) !== milliseconds(previous?.time ?? 0);
    return html`<li class=${cause.kind}>${this.#link(cause, subject, hasTimePassed)}</li>`;
  }

  #wait(wait: Wait, subject: Subject): TemplateResult {
    const { site } = this.context;
    const { title, path } = RULE_LESSONS[wait.rule];
    const lesson =
      site && html`<a href=${new URL(path, site).href} target="_blank" rel="noopener">Lesson: ${title}</a>`;
    return html`<li>
      ${this.#link(wait, subject, false)}
      <p class="rule"><strong>Rule:</strong> ${sentence(wait.ruleText)} ${lesson}</p>
    </li>`;
  }

  protected draw(why: Why, subject: Subject): TemplateResult {
    const { causes, waitedFor } = why;
    const waits = html`<div>
      <h3 id="waits">What it waited for</h3>
      <ol class="waits" aria-labelledby="waits">
        ${waitedFor.map((wait) => this.#wait(wait, subject))}
      </ol>
    </div>`;
    return html`<div class="sheet" tabindex="0" role="group" aria-label="Explanation">
      <div class="subject">
        <h3>${this.#title(why, subject)}</h3>
        ${
          this.#isPinned
            ? html`<button class="quiet" @click=${() => this.#unpin()}>Follow the steps</button>`
            : html`<span class="hint">or click a printed line or a job</span>`
        }
      </div>
      <p class="summary" aria-live=${this.#isPinned ? 'polite' : 'off'}>${sentence(why.summary)}</p>
      <div class="parts">
        <div ?hidden=${causes.length === 0}>
          <h3 id="causes">What led to it</h3>
          <ol class="causes" aria-labelledby="causes">
            ${causes.map((cause, index) => this.#cause(cause, causes[index - 1], subject))}
          </ol>
        </div>
        ${waitedFor.length > 0 ? waits : nothing}
      </div>
    </div>`;
  }

  #unpin(): void {
    this.renderRoot.querySelector<HTMLElement>('.sheet')?.focus({ preventScroll: true });
    this.context.select(undefined);
  }
}

customElements.define('loopscope-why', WhyView);
