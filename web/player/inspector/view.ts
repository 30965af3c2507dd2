// What the inspector's views have in common: each asks the run one question, and draws the answer.
import { css, html, LitElement, nothing, type PropertyDeclarations, type TemplateResult } from 'lit';
import type { SourceLocation } from 'loopscope';
import type { WorkerRun } from 'loopscope/worker';
import type { ViewContext, ViewElement } from '../context.ts';
import { controls } from '../theme.ts';
import { countOf } from '../wording.ts';
import { Answer } from './answer.ts';

export abstract class InspectorView<Question, Value> extends LitElement implements ViewElement {
  static override properties: PropertyDeclarations = { context: { attribute: false } };

  declare context: ViewContext;

  protected readonly answer = new Answer<Question, Value>(this, (run, question) => this.ask(run, question));

  protected abstract question(): Question;
  protected abstract ask(run: WorkerRun, question: Question): Promise<Value>;
  protected abstract draw(value: Value, question: Question): TemplateResult;

  override connectedCallback(): void {
    super.connectedCallback();
    this.requestUpdate();
  }

  protected override willUpdate(): void {
    const { run, step } = this.context.moment;
    if (step && this.isConnected) this.answer.want(run, this.question());
    else this.answer.clear();
  }

  /** A button that goes to a step, and lights its code while it is pointed at. */
  protected stepLink(
    { step, location }: { step: number; location: SourceLocation | null },
    content: unknown,
    beforeLeaving?: () => void,
  ): TemplateResult {
    const { moment, seek, point } = this.context;
    const [light, unlight] = [() => point(location), () => point(null)];
    return html`<button
      class="step-link"
      aria-current=${step === moment.index ? 'step' : nothing}
      @click=${() => {
        beforeLeaving?.();
        seek(step);
      }}
      @pointerenter=${light}
      @pointerleave=${unlight}
      @focus=${light}
      @blur=${unlight}
    >
      ${content}
    </button>`;
  }

  #content(): TemplateResult | typeof nothing {
    const { last } = this.answer;
    if (!this.context.moment.step) return remark('Nothing ran.');
    if (!last) return nothing;
    if ('error' in last) return html`<p class="remark" role="alert">This could not be worked out. ${last.error}</p>`;
    return this.draw(last.value, last.question);
  }

  protected override render(): TemplateResult {
    const { isPending, isOverdue } = this.answer;
    return html`<div class="view ${isOverdue ? 'overdue' : ''}" aria-busy=${isPending}>${this.#content()}</div>
      ${isOverdue ? html`<p class="remark working">Working it out…</p>` : nothing}`;
  }
}

export const remark = (text: string): TemplateResult => html`<p class="remark">${text}</p>`;

/** Says how many entries a list leaves out. */
export const rest = (size: number, one: string, many?: string): TemplateResult | typeof nothing =>
  size > 0 ? html`<p class="hint">${countOf(size, one, many)}</p>` : nothing;

export const viewStyles = [
  controls,
  css`
    :host {
      --inset: 12px;
      position: relative;
      display: block;
      height: 100%;
      font-size: 13px;
    }
    .view {
      display: flex;
      flex-direction: column;
      height: 100%;
    }
    /* Transparent rather than hidden, which would lose the focus. */
    .overdue {
      opacity: 0;
      pointer-events: none;
    }
    .sheet {
      position: relative;
      flex: 1;
      min-height: 0;
      padding: 0 var(--inset) var(--inset);
      overflow: auto;
    }
    .remark {
      padding: 4px var(--inset);
      color: var(--muted);
    }
    .working {
      position: absolute;
      top: 0;
    }
    h3 {
      margin: 0;
      color: var(--muted);
      font-size: 11px;
      font-weight: 600;
    }
    code {
      font-size: 0.94em;
    }
    .step-link {
      min-width: 0;
      padding: 3px 6px;
      border: none;
      background: none;
      font: inherit;
      overflow-wrap: anywhere;
      text-align: left;
      white-space: normal;
      &[aria-current] {
        background: color-mix(in srgb, var(--mark) 45%, var(--surface));
        box-shadow: inset 2px 0 var(--accent);
      }
    }
    button.quiet {
      flex: none;
      min-height: 24px;
      padding: 0 6px;
      border-color: transparent;
      color: var(--accent);
      font-size: 12px;
    }
    .badge {
      padding: 0 7px;
      border: 1px solid color-mix(in srgb, var(--hue) 40%, var(--surface));
      border-radius: 9px;
      background: color-mix(in srgb, var(--hue) 8%, var(--surface));
      color: var(--hue);
      font: 500 11px / 16px var(--sans);
      white-space: nowrap;
    }
    @container (width < 480px) {
      .view {
        --inset: 8px;
        font-size: 12px;
      }
    }
  `,
];
