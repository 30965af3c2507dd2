// <loopscope-player>: a snippet, its run, and the controls to step through it.
import { html, LitElement, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Input, SourceLocation } from 'loopscope';
import type { Selection, ViewContext } from './context.ts';
import { handleKey } from './keys.ts';
import { layoutStyles } from './layout.ts';
import { Mounted } from './mounted.ts';
import { NOTICES, VIEWS, type View } from './mounts.ts';
import { PANELS, type Panel } from './panels.ts';
import { Playback, type Moment, type Position } from './playback.ts';
import { hasContent } from './preview/draw.ts';
import type { PageInputEvent } from './preview/preview.ts';
import './preview/preview.ts';
import { EMPTY_SNIPPET, hasSameText, SnippetEvent, withInput, type Snippet } from './snippet.ts';
import { controls, tokens } from './theme.ts';
import { consoleStyles, consoleView } from './views/console.ts';
import { drawerStyles, drawerView, viewButtons } from './views/drawer.ts';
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

/** Another step is on show, or the first step of another run. */
export class StepEvent extends Event {
  readonly step: number;
  readonly moment: Moment;

  constructor(moment: Moment) {
    super('step-change');
    this.step = moment.index;
    this.moment = moment;
  }
}

/** Setting `snippet` opens it at `start`. Each edit by the reader fires a `SnippetEvent`. */
export class Player extends LitElement {
  static override properties = {
    snippet: { attribute: false },
    start: { attribute: false },
    panels: { attribute: false },
    site: { attribute: false },
    autoplay: { type: Boolean },
    readOnly: { type: Boolean },
    concealed: { type: Boolean },
    compact: { type: Boolean, reflect: true },
    presenting: { type: Boolean, reflect: true },
    view: { state: true },
    isEnlarged: { state: true },
    selection: { state: true },
    pointed: { state: true },
  };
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
    drawerStyles,
    failureStyles,
  ];

  declare snippet: Snippet;
  declare start: Position;
  /** Without `controls`, the reader cannot move through the run by any means. */
  declare panels: readonly Panel[];
  /** The URL of a playground. Without one, explanations do not link to the lessons. */
  declare site: string | undefined;
  declare autoplay: boolean;
  declare readOnly: boolean;
  /** Gives away nothing that comes after the step on show. */
  declare concealed: boolean;
  /** For a player inside an article: smaller type, and no editor until the reader types. */
  declare compact: boolean;
  /** For a projector: large type, and concealed. */
  declare presenting: boolean;
  declare private view: View | undefined;
  declare private isEnlarged: boolean;
  declare private selection: Selection | undefined;
  declare private pointed: SourceLocation | null;

  readonly #playback = new Playback(this);
  readonly #mounted = new Mounted(this);
  /** The last snippet that went to the playback. */
  #played: Snippet | undefined;
  /** The snippet before the reader's edits. Each gets a fresh workbench, on its first tab. */
  #opened: Snippet | undefined;
  #announced: Moment | undefined;

  constructor() {
    super();
    this.snippet = EMPTY_SNIPPET;
    this.start = 0;
    this.panels = PANELS;
    this.autoplay = this.readOnly = this.concealed = this.compact = this.presenting = this.isEnlarged = false;
    this.pointed = null;
    this.addEventListener('keydown', (event) => this.handleKey(event));
  }

  /** The run and the step on show, once there is one. */
  get moment(): Moment | undefined {
    return this.#playback.moment;
  }

  get step(): number {
    return this.#playback.sliderIndex;
  }

  set step(index: number) {
    this.seek(index);
  }

  get playing(): boolean {
    return this.#playback.isPlaying;
  }

  /** A multiple of the usual pace. */
  get speed(): number {
    return this.#playback.speed;
  }

  set speed(speed: number) {
    this.#playback.speed = speed;
    this.requestUpdate();
  }

  seek(position: Position): void {
    this.#openSnippet();
    this.#playback.seek(position);
  }

  play(): void {
    this.#openSnippet();
    this.#playback.play();
  }

  pause(): void {
    this.#openSnippet();
    this.#playback.pause();
  }

  /** Goes to a step, and shows why it came then. */
  explain(step: number): void {
    this.seek(step);
    this.#select({ kind: 'step', step });
  }

  /** Opens one of `VIEWS`, or closes the one that is open. */
  openView(name: string | undefined): void {
    this.view = VIEWS.find((view) => view.name === name);
    if (this.view) return;
    this.selection = undefined;
    this.isEnlarged = false;
    this.pointed = null;
  }

  /** Resolves once the step that was last asked for is drawn. There is no moment if the engine failed. */
  async settled(): Promise<Moment | undefined> {
    await this.updateComplete;
    await this.#playback.settled();
    await this.updateComplete;
    return this.moment;
  }

  /** The player takes keys only while it has the focus. A page that is all player can pass it the others. */
  handleKey(event: KeyboardEvent): void {
    if (this.panels.includes('controls')) handleKey(event, this.#playback);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#played = undefined;
    this.requestUpdate();
  }

  protected override willUpdate(changed: PropertyValues): void {
    super.willUpdate(changed);
    this.#openSnippet();
  }

  protected override updated(): void {
    const { moment } = this;
    if (!moment || moment === this.#announced) return;
    this.#announced = moment;
    this.dispatchEvent(new StepEvent(moment));
  }

  #openSnippet(): void {
    if (!this.isConnected || this.snippet === this.#played) return;
    this.#opened = this.#played = this.snippet;
    this.selection = undefined;
    this.#playback.open(this.snippet, this.start);
    if (this.autoplay) this.#playback.play();
  }

  #adopt(snippet: Snippet): void {
    this.snippet = this.#played = snippet;
    this.selection = undefined;
    this.dispatchEvent(new SnippetEvent(snippet));
  }

  #revise(revised: Snippet, position?: Position): void {
    const isTyped = !hasSameText(revised, this.snippet);
    const snippet = isTyped && revised.schedule ? { ...revised, schedule: undefined } : revised;
    this.#playback.open(snippet, position, isTyped ? TYPING_PAUSE : 0);
    this.#adopt(snippet);
  }

  #addInput(input: Input): void {
    const now = this.moment?.step?.time ?? 0;
    const snippet = withInput(this.snippet, { ...input, time: Number((now + INPUT_DELAY).toFixed(3)) });
    this.#playback.continueWith(snippet);
    this.#adopt(snippet);
  }

  #select(selection: Selection | undefined): void {
    this.selection = selection;
    if (selection) this.openView(selection.kind === 'frame' ? 'variables' : 'why');
  }

  #context(moment: Moment): ViewContext {
    return {
      moment,
      selection: this.selection,
      concealed: this.concealed || this.presenting,
      readOnly: this.readOnly,
      site: this.site,
      seek: (step) => this.seek(step),
      select: (selection) => this.#select(selection),
      point: (location) => (this.pointed = location),
      revise: (snippet, position) => this.#revise(snippet, position),
      openView: (name) => this.openView(name),
    };
  }

  #workbenchView(): TemplateResult {
    return html`<loopscope-workbench
      .snippet=${this.snippet}
      .moment=${this.moment}
      @snippet-change=${(event: SnippetEvent) => this.#revise(event.snippet)}
    ></loopscope-workbench>`;
  }

  #previewView(): TemplateResult | typeof nothing {
    const { moment } = this;
    if (!moment || !(hasContent(moment.lastPage) || hasContent(moment.page))) return nothing;
    return html`<section class="panel" aria-label="Page">
      ${heading('Page, as last painted')}
      <loopscope-preview
        .page=${moment.page}
        @page-input=${(event: PageInputEvent) => this.#addInput(event.input)}
      ></loopscope-preview>
    </section>`;
  }

  #drawerView(view: View, context: ViewContext | undefined): TemplateResult {
    return drawerView({
      view,
      content: context && this.#mounted.draw(view, context),
      isEnlarged: this.isEnlarged,
      toggleSize: () => (this.isEnlarged = !this.isEnlarged),
      close: () => this.openView(undefined),
    });
  }

  protected override render(): TemplateResult {
    const { moment, busyWith } = this.#playback;
    const { view } = this;
    const isBusy = String(busyWith !== undefined);
    const context = moment && this.#context(moment);
    const notices = context && NOTICES.map((notice) => this.#mounted.draw(notice, context));
    return html`<div class="player ${view?.fills || this.isEnlarged ? 'enlarged' : ''}">
      <div class="panel code">
        ${keyed(this.#opened, this.#workbenchView())}
        ${failureView(this.#playback, (host) => this.#revise({ ...this.snippet, host }))}
      </div>
      <div class="machine" aria-busy=${isBusy}>
        ${stackView(moment?.step)} ${loopView(moment?.run.phases ?? [], moment?.step)}
        ${listsView(moment?.run.lists ?? [], moment?.step)}
      </div>
      <div class="results" aria-busy=${isBusy}>
        ${consoleView(moment, (step) => this.#select({ kind: 'step', step }), notices)} ${this.#previewView()}
      </div>
      ${view ? this.#drawerView(view, context) : nothing}
      ${transportView(
        this.#playback,
        viewButtons(view, (name) => this.openView(name)),
      )}
    </div>`;
  }
}

customElements.define('loopscope-player', Player);

declare global {
  interface HTMLElementTagNameMap {
    'loopscope-player': Player;
  }
}
