// <loopscope-share>: the Share button, and the dialog that offers a link, an element and an iframe.
import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { LinkError } from 'loopscope/link';
import { iconButton } from '../player/icons.ts';
import { controls } from '../player/theme.ts';
import { lengthWarning } from '../player/wording.ts';
import { formsOf, type Forms } from './forms.ts';
import type { Shared } from './opening.ts';

const FORMS: [keyof Forms, title: string, hint: string][] = [
  ['link', 'Link', 'It holds everything. Nothing is uploaded.'],
  ['element', 'Element', 'For your own page.'],
  ['iframe', 'Iframe', 'For a site that allows no script.'],
];

const CHOICES = { moment: 'Open at this step', quiz: 'As a quiz', autoplay: 'Autoplay', readonly: 'Read-only' };

type Choice = keyof typeof CHOICES;

const styles = css`
  [popover] {
    inset: 48px 10px auto auto;
    width: min(440px, 100vw - 20px);
    max-height: calc(100dvh - 58px);
    margin: 0;
    padding: 10px 16px 16px;
    overflow: auto;
    border: 1px solid var(--line);
    border-radius: 12px;
    background: var(--surface);
    color: var(--text);
    box-shadow: 0 12px 40px light-dark(#1b1e2b33, #000a);
    &:popover-open {
      display: grid;
      grid-template-columns: minmax(0, 1fr);
      gap: 10px;
    }
  }
  button.share {
    border-color: transparent;
    background: var(--accent);
    color: var(--surface);
    outline-offset: 2px;
  }
  .row {
    display: flex;
    gap: 6px 14px;
    align-items: center;
  }
  h2,
  .title {
    font-weight: 600;
  }
  [role='status'],
  .row > .hint {
    flex: 1;
  }
  textarea {
    display: block;
    width: 100%;
    margin-top: 4px;
    font-family: inherit;
    resize: vertical;
    &[readonly] {
      background: var(--sunken);
      font: 12px / 1.4 var(--mono);
      word-break: break-all;
    }
  }
  .choice {
    display: flex;
    gap: 5px;
    align-items: center;
    font-size: 13px;
    & input {
      min-height: 24px;
      margin: 0;
      accent-color: var(--accent);
    }
  }
  .notice {
    --hue: var(--danger);
  }
`;

export class ShareDialog extends LitElement {
  static override properties = {
    forms: { state: true },
    status: { state: true },
    problem: { state: true },
    isOpen: { state: true },
  };
  static override styles = [controls, styles];

  /** What there is to share. */
  getState: (() => Promise<Shared>) | undefined;

  declare private forms: Forms | undefined;
  declare private status: string | undefined;
  declare private problem: string | undefined;
  declare private isOpen: boolean;

  #state: Promise<Shared> | undefined;
  #lastWriting: Promise<Forms> | undefined;
  #note = '';
  /** The source that the note is about. */
  #noted: string | undefined;
  readonly #chosen = new Set<Choice>();

  get #popover(): HTMLElement | null {
    return this.renderRoot.querySelector('[popover]');
  }

  async #readState(getState: () => Promise<Shared>): Promise<Shared> {
    const state = await getState();
    if (state.snippet.source !== this.#noted) this.#note = state.note ?? '';
    this.#noted = state.snippet.source;
    return state;
  }

  async #share(): Promise<void> {
    if (!this.getState) return;
    this.#chosen.add('moment').delete('quiz');
    this.forms = undefined;
    this.#state = this.#readState(this.getState);
    this.isOpen = true;
    this.#popover?.showPopover();
    await this.#copy('link', this.#rewrite(this.#state));
  }

  async #write(state: Promise<Shared>): Promise<Forms> {
    const { snippet, moment } = await state;
    const flag = (choice: Choice) => this.#chosen.has(choice) || undefined;
    const view = { autoplay: flag('autoplay'), readonly: flag('readonly') };
    const shared = { snippet, moment: flag('moment') && moment, note: this.#note.trim() || undefined, view };
    return formsOf(shared, this.#chosen.has('quiz'), location.href);
  }

  #rewrite(state: Promise<Shared>): Promise<Forms> {
    const writing = (this.#lastWriting = this.#write(state));
    this.status = this.problem = undefined;
    const show = (forms: Forms) => {
      if (writing !== this.#lastWriting) return;
      this.forms = forms;
      if (!this.#chosen.has('quiz')) history.replaceState(null, '', forms.link);
    };
    writing.then(show, (error: unknown) => {
      if (writing !== this.#lastWriting) return;
      this.forms = undefined;
      this.problem = `${error instanceof LinkError ? 'This is too large for a link.' : 'No link could be made.'} ${(error as Error).message}`;
    });
    return writing;
  }

  async #copy(form: keyof Forms, forms: Promise<Forms>): Promise<void> {
    const text = forms.then((written) => new Blob([written[form]], { type: 'text/plain' }));
    text.catch(() => undefined);
    try {
      // Safari lets a page copy only during the click, so the clipboard is handed a promise.
      await navigator.clipboard.write([new ClipboardItem({ 'text/plain': text })]);
      this.status = `The ${form} is copied.`;
    } catch {
      if (!this.problem) this.status = `Select the ${form} below to copy it.`;
    }
  }

  #revise(): void {
    if (this.#state) void this.#rewrite(this.#state);
  }

  #choiceView(choice: Choice): TemplateResult {
    const toggle = () => {
      if (!this.#chosen.delete(choice)) this.#chosen.add(choice);
      this.#revise();
    };
    return html`<label class="choice">
      <input type="checkbox" .checked=${this.#chosen.has(choice)} @change=${toggle} />${CHOICES[choice]}
    </label>`;
  }

  #formView([form, title, hint]: (typeof FORMS)[number]): TemplateResult {
    const text = this.forms?.[form] ?? '';
    const warning = form === 'link' ? lengthWarning(text) : undefined;
    return html`<div>
      <div class="row">
        <label class="title" for=${form}>${title}</label>
        <span class="hint">${warning ?? hint}</span>
        <button aria-label="Copy ${form}" @click=${() => this.#lastWriting && this.#copy(form, this.#lastWriting)}>
          Copy
        </button>
      </div>
      <textarea
        id=${form}
        readonly
        rows=${form === 'element' ? 4 : 2}
        .value=${text}
        @focus=${(event: Event) => (event.target as HTMLTextAreaElement).select()}
      ></textarea>
    </div>`;
  }

  #dialogView(): TemplateResult {
    const [link, ...embeds] = FORMS.map((form) => this.#formView(form));
    const onNote = (event: Event) => {
      this.#note = (event.target as HTMLTextAreaElement).value;
      this.#revise();
    };
    return html`<div class="row">
        <h2>Share</h2>
        <p class="hint" role="status">${this.status}</p>
        ${iconButton('remove', 'Close', () => this.#popover?.hidePopover())}
      </div>
      ${this.problem ? html`<p class="notice" role="alert">${this.problem}</p>` : nothing}
      <label class="title"
        >Note
        <textarea
          rows="2"
          placeholder="What to look for (optional)"
          .value=${live(this.#note)}
          @input=${onNote}
        ></textarea>
      </label>
      <div class="row">${this.#choiceView('moment')} ${this.#choiceView('quiz')}</div>
      ${link}
      <div class="row">
        <span class="title">Embed</span>${this.#choiceView('autoplay')} ${this.#choiceView('readonly')}
      </div>
      ${embeds}`;
  }

  protected override render(): TemplateResult {
    return html`<button class="share" aria-haspopup="dialog" @click=${() => this.#share()}>Share</button>
      <div
        popover
        role="dialog"
        aria-label="Share"
        @toggle=${(event: ToggleEvent) => (this.isOpen = event.newState === 'open')}
      >
        ${this.isOpen ? this.#dialogView() : nothing}
      </div>`;
  }
}

customElements.define('loopscope-share', ShareDialog);
