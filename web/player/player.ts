// <loopscope-player>: a snippet, its run, and the controls to step through it.
import { html, LitElement, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Input } from 'loopscope';
import { handleKey } from './keys.ts';
import { layoutStyles } from './layout.ts';
import { Playback } from './playback.ts';
import { hasContent } from './preview/draw.ts';
import type { PageInputEvent } from './preview/preview.ts';
import './preview/preview.ts';
import { EMPTY_SNIPPET, hasSameText, SnippetEvent, withInput, type Snippet } from './snippet.ts';
import { controls, tokens } from './theme.ts';
import { consoleStyles, consoleView } from './views/console.ts';
import { failureStyles, failureView } from './views/failure.ts';
import { listsStyles, listsView } from './views/lists.ts';
import { loopStyles, loopView } from './views/loop.ts';
import { heading, panelStyles } from './views/panel.ts';
import { stackStyles, stackView } from './views/stack.ts';
import { transportStyles, transportView } from './views/transport.ts';
import './workbench/workbench.ts';

const TYPING_PAUSE = 250;
/** How long after the step on show an input from the preview arrives, in virtual milliseconds. */
const INPUT_DELAY = 0.1;

/** Setting `snippet` opens it at its start. Each edit by the reader fires a `SnippetEvent`. */
export class Player extends LitElement {
  static override properties = { snippet: { attribute: false } };
  static override styles = [
    tokens,
    controls,
    panelStyles,
    layoutStyles,
    stackStyles,
    listsStyles,
    loopStyles,
    consoleStyles,
    transportStyles,
    failureStyles,
  ];

  declare snippet: Snippet;

  readonly #playback = new Playback(this);
  /** The last snippet that went to the playback. */
  #played: Snippet | undefined;
  /** The snippet before the reader's edits. Each gets a fresh workbench, on its first tab. */
  #opened: Snippet | undefined;

  constructor() {
    super();
    this.snippet = EMPTY_SNIPPET;
    this.addEventListener('keydown', (event) => this.handleKey(event));
  }

  /** The player takes keys only while it has the focus. A page that is all player can pass it the others. */
  handleKey(event: KeyboardEvent): void {
    handleKey(event, this.#playback);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#played = undefined;
    this.requestUpdate();
  }

  protected override willUpdate(changed: PropertyValues): void {
    super.willUpdate(changed);
    if (!this.isConnected || this.snippet === this.#played) return;
    this.#opened = this.#played = this.snippet;
    this.#playback.open(this.snippet);
  }

  #adopt(snippet: Snippet): void {
    this.snippet = this.#played = snippet;
    this.dispatchEvent(new SnippetEvent(snippet));
  }

  #revise(snippet: Snippet): void {
    this.#playback.revise(snippet, hasSameText(snippet, this.snippet) ? 0 : TYPING_PAUSE);
    this.#adopt(snippet);
  }

  #addInput(input: Input): void {
    const now = this.#playback.moment?.step?.time ?? 0;
    const snippet = withInput(this.snippet, { ...input, time: Number((now + INPUT_DELAY).toFixed(3)) });
    this.#playback.continueWith(snippet);
    this.#adopt(snippet);
  }

  #workbenchView(): TemplateResult {
    return html`<loopscope-workbench
      .snippet=${this.snippet}
      .moment=${this.#playback.moment}
      @snippet-change=${(event: SnippetEvent) => this.#revise(event.snippet)}
    ></loopscope-workbench>`;
  }

  #previewView(): TemplateResult | typeof nothing {
    const { moment } = this.#playback;
    if (!moment || !(hasContent(moment.lastPage) || hasContent(moment.page))) return nothing;
    return html`<section class="panel" aria-label="Page">
      ${heading('Page, as last painted')}
      <loopscope-preview
        .page=${moment.page}
        @page-input=${(event: PageInputEvent) => this.#addInput(event.input)}
      ></loopscope-preview>
    </section>`;
  }

  protected override render(): TemplateResult {
    const { moment, busyWith } = this.#playback;
    const isBusy = String(busyWith !== undefined);
    return html`<div class="player">
      <div class="panel code">
        ${keyed(this.#opened, this.#workbenchView())}
        ${failureView(this.#playback, (host) => this.#revise({ ...this.snippet, host }))}
      </div>
      <div class="machine" aria-busy=${isBusy}>
        ${stackView(moment?.step)} ${loopView(moment?.run.phases ?? [], moment?.step)}
        ${listsView(moment?.run.lists ?? [], moment?.step)}
      </div>
      <div class="results" aria-busy=${isBusy}>${consoleView(moment)} ${this.#previewView()}</div>
      ${transportView(this.#playback)}
    </div>`;
  }
}

customElements.define('loopscope-player', Player);

declare global {
  interface HTMLElementTagNameMap {
    'loopscope-player': Player;
  }
}
