// <loopscope-quiz>: the reader predicts what a snippet prints, and on a mistake sees why it printed something else.
import { css, html, nothing, type TemplateResult } from 'lit';
import type { Orders, Wait } from 'loopscope';
import { choicesFor, judgePrediction, quote, readPrediction, type PredictionVerdict } from 'loopscope/practice';
import { engine } from '../player/engine.ts';
import { ordersOf } from '../player/orders/search.ts';
import { PANELS, type Panel } from '../player/panels.ts';
import type { Player } from '../player/player.ts';
import type { Snippet } from '../player/snippet.ts';
import { sentence } from '../player/wording.ts';
import { lineListStyles, lineListView, type ListedLine } from './line-list.ts';
import { QuestionElement } from './question.ts';
import { practiceStyles } from './styles.ts';

/** More lines than this are typed, not picked. */
const MOST_CHOICES = 40;
/** A player at least as high as for this many lines has room for its "why". */
const WHY_LINES = 12;
const SAME_JOB = 'No queue is involved: one run of code prints both, in the order in which it reaches them.';
const CODE_ONLY: Panel[] = ['code'];

const styles = css`
  .choices {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
    & button:not(.icon) {
      min-width: 44px;
      background: var(--sunken);
      font-family: var(--mono);
      font-weight: 400;
      text-align: left;
      white-space: normal;
      overflow-wrap: anywhere;
      &:hover:not([aria-disabled='true']) {
        border-color: var(--accent);
      }
    }
  }
  .empty {
    padding: 8px 12px;
    border: 1px dashed var(--muted);
    border-radius: 7px;
  }
  .notice:has(.reason) p {
    flex-basis: 100%;
  }
  .half {
    gap: 6px;
  }
`;

/** Which of the waits so far has `job` in it, if that can be told. A wait behind several jobs names only the first. */
function waitBehind(job: number | undefined, waits: Wait[]): Wait | undefined {
  const groups = waits.filter(({ count }) => count > 1);
  const last = waits.at(-1);
  const unqueued = last?.count === 0 && last.rule !== 'run-to-completion' ? last : undefined;
  return waits.find((wait) => wait.job === job) ?? (groups.length === 1 ? groups[0] : unqueued);
}

export class Quiz extends QuestionElement<PredictionVerdict> {
  static override properties = {
    orders: { state: true },
    picked: { state: true },
    typed: { state: true },
    shown: { state: true },
    reason: { state: true },
  };
  static override styles = [practiceStyles, lineListStyles, styles];

  /** Set if the page around it already shows the snippet. */
  declare hidesCode: boolean | undefined;
  /** Set if the question's answer is text from elsewhere, to be judged and explained at once. */
  declare isClaim: boolean | undefined;
  /** The prediction while it is typed or pasted, and undefined while it is picked. */
  declare private typed: string | undefined;
  declare private orders: Orders | undefined;
  declare private picked: ListedLine[];
  /** What the player runs, once the reader has answered. */
  declare private shown: Snippet | undefined;
  /** Why the line that the reader expected came later. */
  declare private reason: string | undefined;

  #choices: ListedLine[] = [];
  #announcement = '';

  constructor() {
    super();
    this.picked = [];
  }

  get #canPick(): boolean {
    return new Set(this.#choices.map(({ text }) => text)).size > 1 && this.#choices.length <= MOST_CHOICES;
  }

  protected override firstUpdated(): void {
    void this.guarded(() => this.#load());
  }

  async #load(): Promise<void> {
    const { given } = this;
    const orders = await ordersOf(given);
    if (orders.orders.some(({ outcome }) => outcome === 'unsupported' || outcome === 'syntax-error')) {
      const run = await engine.run(given.source, given);
      run.dispose();
      this.fault = `Loopscope cannot run this snippet, so it cannot judge an answer. ${run.diagnosis?.message ?? ''}`;
      return;
    }
    this.#choices = choicesFor(given.source, orders).map((text, id) => ({ id, text }));
    this.orders = orders;
    if (!this.#canPick) this.typed ??= '';
    const prediction = this.question.answer?.prediction;
    if (this.progressId !== undefined || !prediction) return;
    const verdict = judgePrediction(this.isClaim ? this.#readTyped(prediction.join('\n')) : prediction, orders);
    this.conclude(verdict, {});
    if (this.isClaim && !verdict.isRight) await this.#showMistake(verdict);
  }

  #readTyped(typed: string): string[] {
    return readPrediction(
      typed,
      this.#choices.map(({ text }) => text),
    );
  }

  #check(orders: Orders): void {
    const prediction = this.typed === undefined ? this.picked.map(({ text }) => text) : this.#readTyped(this.typed);
    const verdict = judgePrediction(prediction, orders);
    // A stray press of the button must not use up the first prediction.
    if (prediction.length === 0 && !verdict.isRight) {
      this.fault = 'Give at least one line first.';
      return;
    }
    this.conclude(verdict, { prediction });
    this.shown = this.reason = undefined;
    if (!verdict.isRight) void this.guarded(() => this.#showMistake(verdict));
  }

  async #openPlayer({ mistake }: PredictionVerdict): Promise<Player | null> {
    this.shown ??= { ...this.given, schedule: mistake?.schedule };
    await this.updateComplete;
    return this.renderRoot.querySelector<Player>('loopscope-player.run');
  }

  /** The player goes to the first wrong line. If the predicted line comes later, the reader is told what held it up. */
  async #showMistake(verdict: PredictionVerdict): Promise<void> {
    const player = await this.#openPlayer(verdict);
    const { shown } = this;
    const run = (await player?.settled())?.run;
    // The reader may have answered again in the meantime.
    if (!player || !run || shown !== this.shown) return;
    const [printed, later] = [verdict.mistake?.entry, verdict.later?.entry].map((entry) => run.output[entry ?? -1]);
    if (printed) player.explain(printed.step);
    else player.seek('end');
    if (!printed || !later) return;
    const { job, waitedFor, summary } = await run.why(later.step, { limit: 10 });
    const { running } = await run.at(printed.step, { limit: 0 });
    const wait = waitBehind(
      running?.id,
      waitedFor.filter(({ step }) => step <= printed.step),
    );
    const otherwise = job?.id === running?.id ? SAME_JOB : summary;
    const reason = wait ? `${wait.text} ${wait.ruleText}` : otherwise;
    if (verdict === this.verdict) this.reason = `${quote(verdict.later?.text ?? '')} comes later. ${reason}`;
  }

  async #watch(verdict: PredictionVerdict): Promise<void> {
    const wasOpen = this.shown !== undefined;
    const player = await this.#openPlayer(verdict);
    player?.scrollIntoView({ block: 'nearest' });
    if (verdict.isRight) player?.play();
    else if (!wasOpen) await this.#showMistake(verdict);
  }

  #revise(picked: ListedLine[], announcement = ''): void {
    this.picked = picked;
    this.verdict = this.fault = undefined;
    this.#announcement = announcement;
  }

  #type(text: string): void {
    this.typed = text;
    this.#revise(this.picked);
  }

  #switchMode(): void {
    if (this.typed === undefined) {
      this.#type(this.picked.map(({ text }) => text).join('\n'));
      void this.updateComplete.then(() => this.renderRoot.querySelector('textarea')?.focus());
      return;
    }
    const free = [...this.#choices];
    const take = (text: string) => {
      const index = free.findIndex((choice) => choice.text === text);
      return index < 0 ? [] : free.splice(index, 1);
    };
    this.#revise(this.#readTyped(this.typed).flatMap(take));
    this.typed = undefined;
  }

  #startOver(): void {
    this.#revise([]);
    this.typed &&= '';
    this.shown = undefined;
  }

  #choiceView(choice: ListedLine): TemplateResult {
    const isUsed = this.picked.includes(choice);
    const pick = () =>
      isUsed || this.#revise([...this.picked, choice], `${choice.text} is line ${this.picked.length + 1}`);
    return html`<button aria-disabled=${isUsed} @click=${pick}>${choice.text}</button>`;
  }

  #marks(): ('right' | 'wrong')[] {
    if (!this.verdict) return [];
    return [...Array<'right'>(this.verdict.rightLines).fill('right'), 'wrong'];
  }

  #pickedView(): TemplateResult {
    if (this.picked.length === 0) return html`<p class="empty hint">Nothing yet.</p>`;
    return lineListView({
      host: this,
      label: 'Your prediction',
      lines: this.picked,
      marks: this.#marks(),
      change: (lines) => this.#revise(lines, lines.map(({ text }) => text).join(', ')),
      remove: (line) => {
        this.#revise(this.picked.filter((other) => other !== line));
        this.renderRoot.querySelectorAll<HTMLElement>('.choices button')[line.id]?.focus();
      },
    });
  }

  #pickingView(): TemplateResult {
    return html`<div class="columns">
      <div class="stack half">
        <p class="title" id="ask">
          What does it print? <span class="hint">Pick the lines in order. Leave out any that never prints.</span>
        </p>
        <div class="choices" role="group" aria-labelledby="ask">
          ${this.#choices.map((choice) => this.#choiceView(choice))}
        </div>
      </div>
      <div class="stack half">
        <p class="title">Your prediction</p>
        ${this.#pickedView()}
        <p class="unseen" aria-live="polite">${this.#announcement}</p>
      </div>
    </div>`;
  }

  #typingView(typed: string): TemplateResult {
    return html`<label class="field">
      <span>What does it print? <span class="hint">Type or paste the output.</span></span>
      <textarea
        rows="5"
        spellcheck="false"
        autocapitalize="off"
        .value=${typed}
        @input=${(event: Event) => this.#type((event.target as HTMLTextAreaElement).value)}
      ></textarea>
    </label>`;
  }

  #answeringView(orders: Orders): TemplateResult {
    const { typed } = this;
    const mode = typed === undefined ? 'Type or paste' : 'Pick the lines';
    return html`${typed === undefined ? this.#pickingView() : this.#typingView(typed)}
      <div class="row">
        <button class="primary" @click=${() => this.#check(orders)}>Check</button>
        <button @click=${() => this.#startOver()}>Clear</button>
        ${this.#canPick ? html`<button @click=${() => this.#switchMode()}>${mode}</button>` : nothing}
      </div>`;
  }

  #studentView(): TemplateResult {
    const prediction = this.question.answer?.prediction;
    if (!prediction) return html`<p class="hint">No prediction was made.</p>`;
    return html`<p class="title">First prediction</p>
      <pre class="printed" tabindex="0">${prediction.join('\n')}</pre>`;
  }

  #reasonView(): TemplateResult | typeof nothing {
    const { verdict, reason } = this;
    if (!verdict) return nothing;
    return html`${reason ? html`<p class="reason">${sentence(reason)}</p>` : nothing}
      <button @click=${() => this.guarded(() => this.#watch(verdict))}>
        ${verdict.isRight ? 'Watch it run' : 'Show me'}
      </button>`;
  }

  #codeView(): TemplateResult {
    const { given } = this;
    return html`<loopscope-player
      compact
      concealed
      readOnly
      .panels=${CODE_ONLY}
      .snippet=${given}
      .style=${this.box.styleFor(given.source, CODE_ONLY)}
    ></loopscope-player>`;
  }

  #bodyView(): TemplateResult | typeof nothing {
    if (!this.orders) return this.fault ? nothing : html`<p class="hint">Loading the question…</p>`;
    if (this.isClaim) return nothing;
    return this.progressId === undefined ? this.#studentView() : this.#answeringView(this.orders);
  }

  protected override render(): TemplateResult {
    const { shown } = this;
    return html`<div class="stack">
      ${(this.hidesCode ?? this.isClaim) ? nothing : this.#codeView()}
      <div class="stack card">${this.#bodyView()} ${this.verdictView(this.#reasonView())}</div>
      ${
        shown
          ? html`<loopscope-player
              class="run"
              compact
              .site=${this.site}
              .snippet=${shown}
              .style=${this.box.styleFor(shown.source, PANELS, WHY_LINES)}
            ></loopscope-player>`
          : nothing
      }
    </div>`;
  }
}

customElements.define('loopscope-quiz', Quiz);

declare global {
  interface HTMLElementTagNameMap {
    'loopscope-quiz': Quiz;
  }
}
