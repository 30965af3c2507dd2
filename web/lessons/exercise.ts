// <loopscope-exercise>: the reader changes a snippet until it prints the goal.
import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { rulesOf, type Verdict } from 'loopscope/practice';
import type { Snippet, SnippetEvent } from '../player/snippet.ts';
import { sentence } from '../player/wording.ts';
import { judge } from './judge.ts';
import { readProgress } from './progress.ts';
import { QuestionElement } from './question.ts';
import { practiceStyles } from './styles.ts';

/** For the lines that the reader will add. */
const SPARE_LINES = '\n.'.repeat(4);

export class Exercise extends QuestionElement<Verdict> {
  static override properties = { snippet: { state: true }, beforeReset: { state: true }, checking: { state: true } };
  static override styles = practiceStyles;

  declare private snippet: Snippet;
  /** The reader's code, from when they start over until they edit again. */
  declare private beforeReset: string | undefined;
  /** The code whose verdict is awaited. */
  declare private checking: string | undefined;

  protected override willUpdate(changed: PropertyValues): void {
    super.willUpdate(changed);
    if (this.hasUpdated) return;
    const { source } = this.progressId === undefined ? (this.question.answer ?? {}) : readProgress(this.progressId);
    this.snippet = { ...this.given, source: source ?? this.given.source };
  }

  protected override firstUpdated(): void {
    if (this.progressId === undefined && this.question.answer?.source !== undefined) void this.#check();
  }

  async #check(): Promise<void> {
    const { source } = this.snippet;
    if (this.checking === source) return;
    this.checking = source;
    this.verdict = undefined;
    await this.guarded(async () => {
      const verdict = await judge(this.question, source);
      if (source !== this.snippet.source) return;
      // The player must show the run that was judged, whatever else the reader has changed.
      this.snippet = { ...this.given, source, schedule: verdict.mistake?.schedule };
      this.conclude(verdict, { source });
    });
    if (this.checking === source) this.checking = undefined;
  }

  #adopt(snippet: Snippet, beforeReset?: string): void {
    const isEdited = snippet.source !== this.snippet.source;
    this.snippet = snippet;
    if (!isEdited) return;
    this.beforeReset = beforeReset;
    this.verdict = undefined;
    this.save({ source: snippet.source });
  }

  #resetButton(): TemplateResult {
    const { given, beforeReset, snippet } = this;
    const reset = () =>
      beforeReset === undefined
        ? this.#adopt({ ...given }, snippet.source)
        : this.#adopt({ ...given, source: beforeReset });
    return html`<button @click=${reset}>${beforeReset === undefined ? 'Start over' : 'Bring my code back'}</button>`;
  }

  #otherChangesView(): TemplateResult | typeof nothing {
    const { given, snippet } = this;
    const isSame = (['host', 'module', 'html', 'files'] as const).every((part) => snippet[part] === given[part]);
    return isSame ? nothing : html`<p class="hint">Only the main code counts. Checking puts all else back.</p>`;
  }

  protected override render(): TemplateResult {
    const { question, snippet } = this;
    const isUnanswered = this.progressId === undefined && question.answer?.source === undefined;
    return html`<div class="stack">
      <div class="stack card">
        <p class="title" id="ask">Change the code so that it prints</p>
        <pre class="printed" tabindex="0" role="group" aria-labelledby="ask">${question.goal?.join('\n')}</pre>
        <p class="hint">${isUnanswered ? 'No code was handed in.' : sentence(rulesOf(question).join(' '))}</p>
      </div>
      <loopscope-player
        compact
        .start=${'end'}
        .site=${this.site}
        .snippet=${snippet}
        .style=${this.box.styleFor(this.given.source.trimEnd() + SPARE_LINES)}
        @snippet-change=${(event: SnippetEvent) => this.#adopt(event.snippet)}
      ></loopscope-player>
      <div class="row">
        <button class="primary" aria-disabled=${this.checking === snippet.source} @click=${() => this.#check()}>
          Check
        </button>
        ${this.#resetButton()} ${this.#otherChangesView()}
      </div>
      ${this.verdictView()}
    </div>`;
  }
}

customElements.define('loopscope-exercise', Exercise);

declare global {
  interface HTMLElementTagNameMap {
    'loopscope-exercise': Exercise;
  }
}
