// <loopscope-workbench>: everything of a snippet that a reader edits, in tabs. Each edit fires a `SnippetEvent`.
import { html, LitElement, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { cache } from 'lit/directives/cache.js';
import type { EditEvent } from '../../editor/editor.ts';
import type { Marks } from '../../editor/marks.ts';
import { iconButton } from '../icons.ts';
import type { Moment } from '../playback.ts';
import { EMPTY_SNIPPET, hasSameText, SnippetEvent, withFile, withoutFile, type Snippet } from '../snippet.ts';
import { controls } from '../theme.ts';
import { documentName, documentsOf, MAIN, objectionTo, type SnippetDocument } from './documents.ts';
import { inputsStyles, inputsView, takesInput } from './inputs.ts';
import { networkStyles, networkView, repliesOf } from './network.ts';
import { workbenchStyles } from './styles.ts';
import { hostSwitch, moduleSwitch, switchesStyles } from './switches.ts';

interface Tab {
  /** A document's name, or a symbol that no file can clash with. */
  id: string | symbol;
  title: string;
  view(): TemplateResult;
}

const NETWORK = Symbol();
const INPUT = Symbol();

export class Workbench extends LitElement {
  static override properties = {
    snippet: { attribute: false },
    moment: { attribute: false },
    chosenTab: { state: true },
    isNamingFile: { state: true },
  };
  static override styles = [controls, workbenchStyles, switchesStyles, networkStyles, inputsStyles];

  declare snippet: Snippet;
  declare moment: Moment | undefined;
  declare private chosenTab: Tab['id'];
  declare private isNamingFile: boolean;

  constructor() {
    super();
    this.snippet = EMPTY_SNIPPET;
    this.chosenTab = MAIN;
    this.isNamingFile = false;
    // The text shows plainly until the editor, which is most of the page's weight, has arrived.
    void import('../../editor/editor.ts');
  }

  readonly #change = (snippet: Snippet): void => {
    this.dispatchEvent(new SnippetEvent(snippet));
  };

  /** Stepping into another file opens its tab. */
  protected override willUpdate(changed: PropertyValues<this>): void {
    const file = this.moment?.step?.location?.file;
    const isInDocument = typeof this.chosenTab === 'string';
    if (changed.has('moment') && this.moment?.isSought && file && isInDocument) this.chosenTab = documentName(file);
  }

  protected override updated(changed: PropertyValues): void {
    if (changed.has('isNamingFile')) this.renderRoot.querySelector<HTMLElement>('.tabs input')?.focus();
  }

  #marksIn(name: string): Marks {
    const { moment } = this;
    if (!moment || !hasSameText(moment.snippet, this.snippet)) return {};
    const { diagnosis } = moment.run;
    const location = moment.step?.location;
    return {
      running: location && documentName(location.file) === name ? location : undefined,
      faultyLine: diagnosis && documentName(diagnosis.file) === name ? diagnosis.line : undefined,
      follows: moment.isSought,
    };
  }

  #editorView(document: SnippetDocument): TemplateResult {
    return html`<loopscope-editor
      .document=${document}
      .marks=${this.#marksIn(document.name)}
      @edit=${(event: EditEvent) => this.#change(document.withText(event.text))}
    >
      <pre>${document.text}</pre>
    </loopscope-editor>`;
  }

  #tabs(): Tab[] {
    const { snippet } = this;
    const replies = repliesOf(snippet, this.moment?.run.requests ?? []);
    const tabs = documentsOf(snippet).map((document): Tab => ({
      id: document.name,
      title: document.title,
      view: () => this.#editorView(document),
    }));
    if (replies.length > 0) {
      tabs.push({ id: NETWORK, title: 'Network', view: () => networkView(replies, snippet, this.#change) });
    }
    if (takesInput(snippet)) tabs.push({ id: INPUT, title: 'Input', view: () => inputsView(snippet, this.#change) });
    return tabs;
  }

  #tabButton({ id, title }: Tab, isShown: boolean): TemplateResult {
    const isFile = typeof id === 'string' && Object.hasOwn(this.snippet.files, id);
    return html`<button class="tab" aria-pressed=${isShown} @click=${() => (this.chosenTab = id)}>${title}</button>
      ${isShown && isFile ? iconButton('remove', `Delete ${id}`, () => this.#deleteFile(id)) : nothing}`;
  }

  #deleteFile(name: string): void {
    if (this.snippet.files[name] === '' || confirm(`Delete ${name}?`)) this.#change(withoutFile(this.snippet, name));
  }

  #onNameKey(event: KeyboardEvent): void {
    const field = event.target as HTMLInputElement;
    const name = field.value.trim().replace(/^\.\//, '');
    field.setCustomValidity(event.key === 'Enter' ? objectionTo(name, this.snippet) : '');
    if (event.key === 'Escape') this.isNamingFile = false;
    if (event.key !== 'Enter' || !field.reportValidity()) return;
    this.isNamingFile = false;
    this.chosenTab = name;
    this.#change(withFile(this.snippet, name, ''));
  }

  #newFileControl(): TemplateResult {
    if (!this.isNamingFile) return iconButton('add', 'Add a file', () => (this.isNamingFile = true));
    return html`<input
      aria-label="File name"
      placeholder="data.json"
      autocapitalize="off"
      @keydown=${(event: KeyboardEvent) => this.#onNameKey(event)}
      @blur=${() => (this.isNamingFile = false)}
    />`;
  }

  protected override render(): TemplateResult {
    const tabs = this.#tabs();
    const shown = tabs.find(({ id }) => id === this.chosenTab) ?? tabs[0];
    return html`<div class="bar">
        <div class="tabs" role="group" aria-label="Parts of the snippet">
          ${tabs.map((tab) => this.#tabButton(tab, tab === shown))} ${this.#newFileControl()}
        </div>
        ${hostSwitch(this.snippet, this.#change)}
        ${moduleSwitch(this.snippet, this.moment?.run.module ?? false, this.#change)}
      </div>
      ${cache(shown?.view())}`;
  }
}

customElements.define('loopscope-workbench', Workbench);
