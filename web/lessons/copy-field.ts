// <loopscope-copy-field>: a text to pass on, with a button that copies it.
import { css, html, LitElement, type PropertyValues, type TemplateResult } from 'lit';
import { lengthWarning } from '../player/wording.ts';
import { practiceStyles } from './styles.ts';

const styles = css`
  label.field > textarea {
    background: var(--sunken);
    font-size: 12px;
    word-break: break-all;
  }
`;

export class CopyField extends LitElement {
  static override properties = { label: {}, text: { attribute: false }, status: { state: true } };
  static override styles = [practiceStyles, styles];

  declare label: string;
  declare text: string;
  declare private status: string | undefined;

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has('text')) this.status = this.text.startsWith('http') ? lengthWarning(this.text) : undefined;
  }

  async #copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(this.text);
      this.status = 'Copied.';
    } catch {
      this.renderRoot.querySelector('textarea')?.focus();
      this.status = 'This browser would not copy it. It is selected, for you to copy.';
    }
  }

  protected override render(): TemplateResult {
    return html`<div class="stack">
      <label class="field"
        >${this.label}
        <textarea
          readonly
          rows="2"
          .value=${this.text}
          @focus=${(event: Event) => (event.target as HTMLTextAreaElement).select()}
        ></textarea>
      </label>
      <div class="row">
        <button aria-label="Copy: ${this.label}" @click=${() => this.#copy()}>Copy</button>
        <p class="hint" aria-live="polite">${this.status}</p>
      </div>
    </div>`;
  }
}

customElements.define('loopscope-copy-field', CopyField);
