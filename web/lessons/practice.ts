// <loopscope-practice>: the questions of a link or an embed, to answer, or with a student's answers to look over.
import { css, html, LitElement, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Practice, Question } from 'loopscope/link';
import { sentence } from '../player/wording.ts';
import './exercise.ts';
import './hand-in.ts';
import { idInPractice } from './progress.ts';
import type { VerdictEvent } from './question.ts';
import './quiz.ts';
import { practiceStyles } from './styles.ts';

/** Each holds a player or two. */
export const MOST_QUESTIONS = 50;

const styles = css`
  :host {
    padding: var(--practice-padding, 10px);
    overflow: auto;
  }
  .questions {
    gap: 32px;
  }
  .set {
    font-size: 20px;
  }
`;

export class PracticeElement extends LitElement {
  static override properties = { practice: { attribute: false }, site: {} };
  static override styles = [practiceStyles, styles];

  declare practice: Practice;
  /** The address of a playground. Without one, answers cannot be handed in. */
  declare site: string | undefined;

  /** Whether a student's answer is right, by the first check of it. */
  readonly #marks = new Map<Question, boolean>();

  get #isReview(): boolean {
    return this.practice.student !== undefined;
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has('practice')) this.#marks.clear();
  }

  #questionView(question: Question, index: number): TemplateResult {
    const { practice, site } = this;
    const id = this.#isReview ? undefined : idInPractice(practice, question);
    const mark = ({ isRight }: VerdictEvent) => {
      const { prediction, source } = question.answer ?? {};
      if ((prediction ?? source) !== undefined && !this.#marks.has(question)) this.#marks.set(question, isRight);
      this.requestUpdate();
    };
    const number = practice.questions.length > 1 ? `Question ${index + 1}` : undefined;
    const title = [number, question.title].filter(Boolean).join(': ');
    return html`<div class="stack" role="group" aria-label=${title || 'Question'}>
      ${title ? html`<h2>${title}</h2>` : nothing}
      ${question.prompt ? html`<p class="prose">${sentence(question.prompt)}</p>` : nothing}
      ${
        question.kind === 'quiz'
          ? html`<loopscope-quiz
              .question=${question}
              .progressId=${id}
              .site=${site}
              @verdict=${mark}
            ></loopscope-quiz>`
          : html`<loopscope-exercise
              .question=${question}
              .progressId=${id}
              .site=${site}
              @verdict=${mark}
            ></loopscope-exercise>`
      }
    </div>`;
  }

  #scoreView(): TemplateResult {
    const { student, questions } = this.practice;
    const right = [...this.#marks.values()].filter(Boolean).length;
    return html`<p class="card" aria-live="polite">
      <strong>Answers${student ? ` from ${student}` : ''}.</strong> Right: ${right} of ${questions.length}.
    </p>`;
  }

  protected override render(): TemplateResult {
    const { practice, site } = this;
    const { title, questions } = practice;
    if (questions.length > MOST_QUESTIONS) {
      return html`<p class="notice" role="alert">This has more than the limit of ${MOST_QUESTIONS} questions.</p>`;
    }
    // One bare question is a puzzle in an article, and no one waits for its answer.
    const canHandIn = site !== undefined && !this.#isReview && (questions.length > 1 || title !== undefined);
    return html`<div class="stack">
      ${title ? html`<h2 class="set">${title}</h2>` : nothing} ${this.#isReview ? this.#scoreView() : nothing}
      <div class="stack questions">
        ${keyed(
          practice,
          questions.map((question, index) => this.#questionView(question, index)),
        )}
        ${canHandIn ? html`<loopscope-hand-in .practice=${practice} .site=${site}></loopscope-hand-in>` : nothing}
      </div>
    </div>`;
  }
}

customElements.define('loopscope-practice', PracticeElement);
