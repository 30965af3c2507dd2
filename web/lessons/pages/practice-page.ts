// <loopscope-practice-page>: the questions of the link in the address bar, or with none, a form to test a claim.
import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Host } from 'loopscope';
import type { Question } from 'loopscope/link';
import { HOST_NAMES, sentence } from '../../player/wording.ts';
import '../practice.ts';
import { practiceStyles } from '../styles.ts';
import { readPractice, type LinkedPractice } from './linked-practice.ts';
import { SITE } from './site.ts';

const styles = css`
  :host {
    --practice-padding: 0;
  }
`;

export class PracticePage extends LitElement {
  static override properties = { linked: { state: true }, claim: { state: true } };
  static override styles = [practiceStyles, styles];

  declare private linked: LinkedPractice | undefined;
  declare private claim: Question | undefined;

  constructor() {
    super();
    void this.#openLink();
    addEventListener('hashchange', () => void this.#openLink());
  }

  async #openLink(): Promise<void> {
    const { hash } = location;
    const linked = await readPractice(hash);
    if (hash === location.hash) this.linked = linked;
  }

  #test(event: SubmitEvent): void {
    event.preventDefault();
    const form = new FormData(event.target as HTMLFormElement);
    const field = (name: string) => (form.get(name) as string).replace(/\r\n?/g, '\n');
    const snippet = { source: field('source'), host: field('host') as Host };
    this.claim = { kind: 'quiz', snippet, answer: { prediction: field('claim').split('\n') } };
  }

  #claimView(): TemplateResult {
    const { claim } = this;
    const textField = (label: string, name: string, rows: number) =>
      html`<label class="field"
        >${label} <textarea name=${name} rows=${rows} required spellcheck="false" autocapitalize="off"></textarea>
      </label>`;
    return html`<form class="stack" @submit=${(event: SubmitEvent) => this.#test(event)}>
        <h2>Test a claim</h2>
        <p>Paste a snippet, and the output that someone says it has.</p>
        <div class="columns">${textField('Snippet', 'source', 10)} ${textField('Claimed output', 'claim', 10)}</div>
        <div class="row">
          <select name="host" aria-label="Runs in">
            ${Object.entries(HOST_NAMES).map(([host, name]) => html`<option value=${host}>${name}</option>`)}
          </select>
          <button class="primary">Test it</button>
        </div>
      </form>
      ${claim ? keyed(claim, html`<loopscope-quiz .question=${claim} .site=${SITE} .isClaim=${true}></loopscope-quiz>`) : nothing}`;
  }

  protected override render(): TemplateResult | typeof nothing {
    if (!this.linked) return nothing;
    const { practice, problem } = this.linked;
    if (problem) return html`<p class="notice" role="alert"><span>${sentence(problem)}</span></p>`;
    if (!practice) return html`<div class="stack">${this.#claimView()}</div>`;
    return html`<loopscope-practice .practice=${practice} .site=${SITE}></loopscope-practice>`;
  }
}

customElements.define('loopscope-practice-page', PracticePage);
