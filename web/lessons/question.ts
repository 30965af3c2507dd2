// What a quiz and an exercise have in common: a verdict, a player that shows the mistake, and the reader's progress.
import { html, LitElement, nothing, type PropertyDeclarations, type TemplateResult } from 'lit';
import type { Question } from 'loopscope/link';
import type { Verdict } from 'loopscope/practice';
import type { Snippet } from '../player/snippet.ts';
import { sentence } from '../player/wording.ts';
import { snippetFrom } from '../share/opening.ts';
import { PlayerBox } from './player-box.ts';
import { isUnsaved, saveProgress, type Progress } from './progress.ts';

/** An answer has been checked. */
export class VerdictEvent extends Event {
  readonly isRight: boolean;

  constructor(isRight: boolean) {
    super('verdict');
    this.isRight = isRight;
  }
}

/** Its public properties are set once, before it is drawn. */
export abstract class QuestionElement<V extends Verdict> extends LitElement {
  static override properties: PropertyDeclarations = { verdict: { state: true }, fault: { state: true } };

  declare question: Question;
  /** Left out for a student's answer, which is judged at once and stored nowhere. */
  declare progressId: string | undefined;
  /** The address of a playground, through which a "why" links to the lessons. */
  declare site: string | undefined;
  declare protected verdict: V | undefined;
  /** Why the question cannot be asked or checked. */
  declare protected fault: string | undefined;

  protected readonly box = new PlayerBox(this);
  #given: Snippet | undefined;

  protected get given(): Snippet {
    return (this.#given ??= snippetFrom(this.question.snippet));
  }

  protected save(progress: Progress): void {
    if (this.progressId === undefined) return;
    saveProgress(this.progressId, progress);
    this.requestUpdate();
  }

  protected conclude(verdict: V, progress: Progress): void {
    this.verdict = verdict;
    this.save({ ...progress, solved: verdict.isRight });
    this.dispatchEvent(new VerdictEvent(verdict.isRight));
  }

  protected async guarded(action: () => Promise<void>): Promise<void> {
    this.fault = undefined;
    try {
      await action();
    } catch (error) {
      this.fault = `The engine failed. ${(error as Error).message}`;
    }
  }

  protected verdictView(more: TemplateResult | typeof nothing = nothing): TemplateResult {
    const { verdict, fault, progressId } = this;
    const notice =
      verdict &&
      html`<div class="notice ${verdict.isRight ? 'right' : ''}">
        <p><strong>${verdict.isRight ? 'Right.' : 'Not quite.'}</strong> ${sentence(verdict.message)}</p>
        ${more}
      </div>`;
    return html`<div role="status">${notice}</div>
      ${fault ? html`<p class="notice" role="alert"><span>${sentence(fault)}</span></p>` : nothing}
      ${
        progressId !== undefined && isUnsaved(progressId)
          ? html`<p class="hint">
              This will not survive a reload: the storage of this browser is full or switched off.
            </p>`
          : nothing
      }`;
  }
}

declare global {
  interface HTMLElementEventMap {
    verdict: VerdictEvent;
  }
}
