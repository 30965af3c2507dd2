// <loopscope-workbench>: everything of a snippet that a reader edits, in tabs. Each edit fires a `SnippetEvent`.
import { html, LitElement, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { cache } from 'lit/directives/cache.js';
import type { SourceLocation, Target } from 'loopscope';
import type { EditEvent, Handover, LineEvent, Marks } from '../../editor/code-view.ts';
import { LONG_TEXT } from '../../editor/listing.ts';
import { iconButton } from '../icons.ts';
import type { Moment } from '../playback.ts';
import { EMPTY_SNIPPET, hasSameText, SnippetEvent, withFile, withoutFile, type Snippet } from '../snippet.ts';
import { controls } from '../theme.ts';
import { HOST_NAMES } from '../wording.ts';
import { documentName, documentsOf, MAIN, objectionTo, PAGE, scriptsOf, type SnippetDocument } from './documents.ts';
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
    pointed: { attribute: false },
    readOnly: { type: Boolean },
    compact: { type: Boolean },
    showsFault: { type: Boolean },
    chosenTab: { state: true },
    isNamingFile: { state: true },
  };
  static override styles = [controls, workbenchStyles, switchesStyles, networkStyles, inputsStyles];

  declare snippet: Snippet;
  declare moment: Moment | undefined;
  declare pointed: SourceLocation | null;
  declare readOnly: boolean;
  /** Shows less, for a player inside an article. */
  declare compact: boolean;
  declare showsFault: boolean;
  declare private chosenTab: Tab['id'];
  declare private isNamingFile: boolean;
  runTo: (target: Target, backwards?: boolean) => void = () => undefined;

  #handover: Handover | undefined;
  /** The editor is most of the page's weight, so a listing stands in for it until the reader goes to edit. */
  #editor: 'unwanted' | 'loading' | 'failed' | 'loaded' | 'shown' = 'unwanted';
  #originals: SnippetDocument[] = [];
  #resizes = 0;
  readonly #resizing = new ResizeObserver(() => {
    this.#resizes++;
    this.requestUpdate();
  });

  constructor() {
    super();
    this.snippet = EMPTY_SNIPPET;
    this.chosenTab = MAIN;
    this.isNamingFile = false;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#resizing.observe(this);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#resizing.disconnect();
  }

  showFile(file: string): void {
    this.chosenTab = documentName(file);
  }

  async #loadEditor(): Promise<void> {
    if (this.#editor !== 'unwanted') return;
    this.#editor = 'loading';
    // Without it, the listing's text box still edits.
    const module = await import('../../editor/editor.ts').catch(() => undefined);
    this.#editor = module ? 'loaded' : 'failed';
    this.requestUpdate();
  }

  #takeOverFromListing(): void {
    const listing = this.renderRoot.querySelector('loopscope-listing');
    if (listing?.isInGesture) return;
    this.#handover = listing?.handOver();
    this.#editor = 'shown';
  }

  readonly #change = (snippet: Snippet): void => {
    this.dispatchEvent(new SnippetEvent(snippet));
  };

  /** Stepping into another file opens its tab. */
  protected override willUpdate(changed: PropertyValues<this>): void {
    const file = this.moment?.step?.location?.file;
    const isInDocument = typeof this.chosenTab === 'string';
    if (changed.has('moment') && this.moment?.isSought && file && isInDocument) this.showFile(file);
    const before = changed.get('snippet');
    if (!this.hasUpdated) this.#originals = documentsOf(this.snippet);
    else if (before && !hasSameText(before, this.snippet)) void this.#loadEditor();
  }

  protected override updated(changed: PropertyValues): void {
    if (changed.has('isNamingFile')) this.renderRoot.querySelector<HTMLElement>('.tabs input')?.focus();
  }

  #marksIn(name: string): Marks {
    const { moment } = this;
    if (!moment || !hasSameText(moment.snippet, this.snippet)) return {};
    const { diagnosis } = moment.run;
    const here = (location?: SourceLocation | null) =>
      location && documentName(location.file) === name ? location : undefined;
    return {
      running: here(moment.step?.location),
      pointed: here(this.pointed),
      faultyLine: this.showsFault && diagnosis && documentName(diagnosis.file) === name ? diagnosis.line : undefined,
      follows: moment.isSought,
      resizes: this.#resizes,
    };
  }

  #documentView(document: SnippetDocument): TemplateResult {
    const marks = this.#marksIn(document.name);
    const pick = ({ line, backwards }: LineEvent) => this.runTo({ line, file: document.name }, backwards || undefined);
    const withText = this.readOnly ? undefined : document.withText;
    const edit = ({ text }: EditEvent) => withText && this.#change(withText(text));
    // The listing does not colour HTML.
    const needsEditor = document.text.length > LONG_TEXT || (document.language === 'html' && !this.compact);
    if (withText && needsEditor) void this.#loadEditor();
    if (withText && this.#editor === 'loaded') this.#takeOverFromListing();
    if (withText && this.#editor === 'shown') {
      return html`<loopscope-editor
        .handover=${this.#handover}
        .originals=${this.#originals}
        .document=${document}
        .marks=${marks}
        @edit=${edit}
        @line-pick=${pick}
      ></loopscope-editor>`;
    }
    return html`<loopscope-listing
      .document=${document}
      .marks=${marks}
      .readOnly=${!withText}
      .awaitsEditor=${withText !== undefined && this.#editor !== 'failed'}
      @focus=${() => withText && this.#loadEditor()}
      @gesture-end=${() => this.#editor === 'loaded' && setTimeout(() => this.requestUpdate())}
      @edit=${edit}
      @line-pick=${pick}
    ></loopscope-listing>`;
  }

  #tabs(): Tab[] {
    const { snippet } = this;
    const hidesPage = (this.compact || this.readOnly) && snippet.html === '' && this.chosenTab !== PAGE;
    const tabs = [...documentsOf(snippet), ...scriptsOf(this.moment?.run.agents ?? [])]
      .filter(({ name }) => name !== PAGE || !hidesPage)
      .map((document): Tab => ({ id: document.name, title: document.title, view: () => this.#documentView(document) }));
    const addForm = (id: symbol, title: string, form: () => TemplateResult) => {
      const view = () =>
        html`<div class="sheet" tabindex="0"><fieldset ?disabled=${this.readOnly}>${form()}</fieldset></div>`;
      tabs.push({ id, title, view });
    };
    const replies = repliesOf(snippet, this.moment?.run.requests ?? []);
    if (replies.length > 0) addForm(NETWORK, 'Network', () => networkView(replies, snippet, this.#change));
    if (takesInput(snippet)) addForm(INPUT, 'Input', () => inputsView(snippet, this.#change));
    return tabs;
  }

  #tabButton({ id, title }: Tab, isShown: boolean): TemplateResult {
    const isFile = !this.readOnly && typeof id === 'string' && Object.hasOwn(this.snippet.files, id);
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

  #switches(): TemplateResult {
    const { snippet } = this;
    const isModule = this.moment?.run.module ?? false;
    if (this.readOnly) return html`<p class="hint">${HOST_NAMES[snippet.host]}${isModule ? ', as a module' : ''}</p>`;
    return html`${hostSwitch(snippet, this.#change)} ${moduleSwitch(snippet, isModule, this.#change)}`;
  }

  protected override render(): TemplateResult {
    const tabs = this.#tabs();
    const tabOf = (wanted: Tab['id']) => tabs.find(({ id }) => id === wanted);
    // Pointing at a card shows its file for as long as it lasts, but never takes the text from under the cursor.
    const glimpsed =
      this.pointed && !this.matches(':focus-within') ? tabOf(documentName(this.pointed.file)) : undefined;
    const shown = glimpsed ?? tabOf(this.chosenTab) ?? tabs[0];
    return html`<div class="bar">
        <div class="tabs" role="group" aria-label="Parts of the snippet">
          ${tabs.map((tab) => this.#tabButton(tab, tab === shown))}
          ${this.readOnly || this.compact ? nothing : this.#newFileControl()}
        </div>
        ${this.#switches()}
      </div>
      ${cache(shown?.view())}`;
  }
}

customElements.define('loopscope-workbench', Workbench);

declare global {
  interface HTMLElementTagNameMap {
    'loopscope-workbench': Workbench;
  }
}
