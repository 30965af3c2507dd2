// <loopscope-question-editor>: one question of a teacher's set. Each edit fires a `QuestionEvent`.
import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import type { Question } from 'loopscope/link';
import type { Snippet, SnippetEvent } from '../../player/snippet.ts';
import { sentence } from '../../player/wording.ts';
import { linkSnippetFrom, snippetFrom } from '../../share/opening.ts';
import { judge } from '../judge.ts';
import { PlayerBox } from '../player-box.ts';
import { practiceStyles } from '../styles.ts';

const LEAST_LINES = 12;

const styles = css`
  .choice {
    display: flex;
    gap: 8px;
    align-items: center;
    & input:not([type='range']) {
      min-height: 24px;
      accent-color: var(--accent);
    }
  }
`;

export class QuestionEvent extends Event {
  readonly question: Question;

  constructor(question: Question) {
    super('question-change');
    this.question = question;
  }
}

export class QuestionEditor extends LitElement {
  static override properties = { question: { attribute: false }, warning: { state: true } };
  static override styles = [practiceStyles, styles];

  declare question: Question;
  declare private warning: string | undefined;

  readonly #box = new PlayerBox(this);
  #snippet: Snippet | undefined;
  /** The question that the warning is about. */
  #examined: Question | undefined;

  #change(change: Partial<Question>): void {
    this.question = { ...this.question, ...change };
    this.dispatchEvent(new QuestionEvent(this.question));
  }

  #onEdit({ snippet }: SnippetEvent): void {
    this.#snippet = snippet;
    this.#change({ snippet: linkSnippetFrom({ ...snippet, schedule: undefined }) });
  }

  async #examine(): Promise<void> {
    const { question } = this;
    if (question.kind === 'quiz' || question === this.#examined) return;
    this.#examined = question;
    const { source } = question.snippet;
    const hasGoal = question.goal?.some((line) => line.trim() !== '');
    const isSolved = hasGoal && (await judge(question, source)).isRight;
    if (question !== this.#examined) return;
    if (isSolved) this.warning = 'The starting code already prints the goal, so there is nothing to do.';
    else this.warning = hasGoal || source.trim() === '' ? undefined : 'An exercise needs a goal.';
  }

  #goalView(): TemplateResult {
    const { goal = [], free = false } = this.question;
    const setGoal = (event: Event) => this.#change({ goal: (event.target as HTMLTextAreaElement).value.split('\n') });
    return html`<label class="field"
        ><span>Goal <span class="hint">What it must print once it is changed.</span></span>
        <textarea
          rows="4"
          spellcheck="false"
          .value=${goal.join('\n')}
          @input=${setGoal}
          @change=${() => this.#examine()}
        ></textarea>
      </label>
      <label class="choice">
        <input type="checkbox" .checked=${free} @change=${() => this.#change({ free: !free || undefined })} />
        Students may change and add calls that print
      </label>
      <p class="hint">
        ${sentence('Without that, merely printing the goal does not pass. End a line with `// keep` if it must stay.')}
      </p>
      <div role="status">${this.warning ? html`<p class="notice">${this.warning}</p>` : nothing}</div>`;
  }

  protected override render(): TemplateResult {
    const { question } = this;
    const field = (label: string, name: 'title' | 'prompt') =>
      html`<label class="field"
        ><span>${label} <span class="hint">optional</span></span>
        <input
          .value=${question[name] ?? ''}
          @input=${(event: Event) => this.#change({ [name]: (event.target as HTMLInputElement).value || undefined })}
        />
      </label>`;
    return html`<div class="stack">
      <div class="row">${field('Title', 'title')} ${field('Instructions', 'prompt')}</div>
      <loopscope-player
        compact
        .start=${'end'}
        .snippet=${(this.#snippet ??= snippetFrom(question.snippet))}
        .style=${this.#box.styleFor('', undefined, LEAST_LINES)}
        @snippet-change=${(event: SnippetEvent) => this.#onEdit(event)}
        @step-change=${() => this.#examine()}
      ></loopscope-player>
      ${question.kind === 'exercise' ? this.#goalView() : nothing}
    </div>`;
  }
}

customElements.define('loopscope-question-editor', QuestionEditor);
