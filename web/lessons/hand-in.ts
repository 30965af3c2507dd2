// <loopscope-hand-in>: the link that takes a student's first predictions and code back to their teacher.
import { html, LitElement, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { writeLink, type Practice } from 'loopscope/link';
import { pageFor } from '../share/opening.ts';
import './copy-field.ts';
import { idInPractice, readProgress, watchProgress } from './progress.ts';
import { practiceStyles } from './styles.ts';

export class HandIn extends LitElement {
  static override properties = {
    practice: { attribute: false },
    site: {},
    link: { state: true },
    problem: { state: true },
  };
  static override styles = practiceStyles;

  declare practice: Practice;
  declare site: string;
  declare private link: string | undefined;
  declare private problem: string | undefined;

  #watching: AbortController | undefined;
  #writing: Promise<string> | undefined;

  override connectedCallback(): void {
    super.connectedCallback();
    this.#watching = new AbortController();
    // A link that has been made holds the answers as they were then.
    watchProgress(() => this.#dropLink(), this.#watching.signal);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#watching?.abort();
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has('practice')) this.#dropLink();
  }

  #dropLink(): void {
    this.link = this.#writing = undefined;
  }

  async #makeLink(): Promise<void> {
    const { practice } = this;
    const student = this.renderRoot.querySelector('input')?.value.trim() ?? '';
    const questions = practice.questions.map((question) => {
      const { prediction, source } = readProgress(idInPractice(practice, question));
      return { ...question, answer: { prediction, source } };
    });
    try {
      const state = { practice: { ...practice, student, questions } };
      const writing = (this.#writing = writeLink(state));
      const fragment = await writing;
      if (writing === this.#writing) this.link = pageFor(state, this.site).href + fragment;
      this.problem = undefined;
    } catch (error) {
      this.problem = `No link could be made. ${(error as Error).message}`;
    }
  }

  protected override render(): TemplateResult {
    const onKey = (event: KeyboardEvent) => event.key === 'Enter' && this.#makeLink();
    return html`<section class="stack card" aria-labelledby="title">
      <h2 id="title">Hand in</h2>
      <p class="hint">The link holds your first prediction for each quiz, and your code for each exercise.</p>
      <label class="field"
        >Your name <input autocomplete="name" @keydown=${onKey} @input=${() => this.#dropLink()}
      /></label>
      <div class="row"><button class="primary" @click=${() => this.#makeLink()}>Make my link</button></div>
      ${this.problem ? html`<p class="notice" role="alert">${this.problem}</p>` : nothing}
      ${
        this.link
          ? html`<loopscope-copy-field label="Link for your teacher" .text=${this.link}></loopscope-copy-field>`
          : nothing
      }
    </section>`;
  }
}

customElements.define('loopscope-hand-in', HandIn);
