// <loopscope-player>: a snippet, its run, and the controls to step through it.
import { html, LitElement, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Input, SourceLocation, StandIn, Target } from 'loopscope';
import type { Selection, ViewContext } from './context.ts';
import { handleKey, type Commands } from './keys.ts';
import { Mounted } from './mounted.ts';
import { NOTICES, VIEWS, type View } from './mounts.ts';
import { PANELS, type Panel } from './panels.ts';
import { isAtEnd, Playback, type Moment, type Position } from './playback.ts';
import { EMPTY_SNIPPET, hasSameText, SnippetEvent, withPlainLineBreaks, type Snippet } from './snippet.ts';
import { playerStyles } from './styles.ts';
import { Travel } from './travel.ts';
import type { Pointer } from './views/card.ts';
import { consoleView } from './views/console.ts';
import { drawerView, viewButtons } from './views/drawer.ts';
import { failureView, type Remedies } from './views/failure.ts';
import { machineView } from './views/machine.ts';
import { menuView } from './views/menu.ts';
import { pageView } from './views/page.ts';
import { transportView } from './views/transport.ts';
import { withStandIns } from './workbench/documents.ts';
import './workbench/workbench.ts';

const TYPING_PAUSE = 250;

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
    isMenuOpen: { state: true },
    wasUsed: { state: true },
    selection: { state: true },
    pointed: { state: true },
    partings: { state: true },
  };
  static override styles = playerStyles;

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
  /** For a player inside an article: smaller type and fewer controls. */
  declare compact: boolean;
  /** For a projector: large type, and concealed. */
  declare presenting: boolean;
  declare private view: View | undefined;
  declare private isEnlarged: boolean;
  declare private isMenuOpen: boolean;
  /** Until then, one of many players in an article does not speak its captions. */
  declare private wasUsed: boolean;
  declare private selection: Selection | undefined;
  declare private pointed: SourceLocation | null;
  declare private partings: number[];

  readonly #playback = new Playback(this);
  readonly #mounted = new Mounted(this);
  /** The last snippet that went to the playback. */
  #played: Snippet | undefined;
  /** The snippet before the reader's edits. Each gets a fresh workbench, on its first tab. */
  #opened: Snippet | undefined;
  #announced: Moment | undefined;
  #context: ViewContext | undefined;

  constructor() {
    super();
    this.snippet = EMPTY_SNIPPET;
    this.start = 0;
    this.panels = PANELS;
    this.autoplay = this.readOnly = this.concealed = this.compact = this.presenting = false;
    this.isEnlarged = this.isMenuOpen = this.wasUsed = false;
    this.pointed = null;
    this.partings = [];
    this.addController(new Travel(this, this.#playback));
    this.addEventListener('keydown', (event) => this.handleKey(event));
    this.addEventListener('focusin', () => (this.wasUsed = true));
    this.addEventListener('fullscreenchange', () => {
      if (!document.fullscreenElement) this.presenting = false;
      // The presentation may have ended while the browser was still filling the screen.
      else if (!this.presenting) this.#present(false);
    });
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
    this.pointed = null;
    if (this.view) return;
    this.selection = undefined;
    this.isEnlarged = false;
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
    if (this.panels.includes('controls')) handleKey(event, this.#commands());
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#played = undefined;
    this.requestUpdate();
  }

  protected override willUpdate(changed: PropertyValues): void {
    super.willUpdate(changed);
    this.#openSnippet();
    // A card that leaves from under the pointer says nothing of it.
    if (this.moment !== this.#announced) this.pointed = null;
    if (!this.#announced || this.moment?.run === this.#announced.run) return;
    // These name steps of the old run, which stays on show, and can be clicked, until the new one comes.
    this.selection = undefined;
    this.#markPartings([]);
  }

  override performUpdate(): void {
    const hadFocus = Boolean(this.shadowRoot?.activeElement);
    super.performUpdate();
    // The keys must go on working when the card or the button that had the focus has gone.
    if (hadFocus && !this.shadowRoot?.activeElement?.checkVisibility()) this.#focusOn('.stage');
  }

  protected override updated(changed: PropertyValues): void {
    if (changed.has('isMenuOpen') && this.isMenuOpen) this.#focusOn('.menu .content');
    const { moment } = this;
    if (!moment || moment === this.#announced) return;
    this.#announced = moment;
    this.dispatchEvent(new StepEvent(moment));
  }

  #focusOn(selector: string): void {
    this.renderRoot.querySelector<HTMLElement>(selector)?.focus({ preventScroll: true });
  }

  #shows(...panels: Panel[]): boolean {
    return panels.some((panel) => this.panels.includes(panel));
  }

  get #isConcealed(): boolean {
    return this.concealed || this.presenting;
  }

  #openSnippet(): void {
    this.snippet = withPlainLineBreaks(this.snippet);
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

  /** While an edit waits for its run, what is on show is about the old text, and acting on it would undo the edit. */
  get #showsLatestText(): boolean {
    return this.moment !== undefined && hasSameText(this.moment.snippet, this.snippet);
  }

  #addStandIns(standIns: StandIn[]): void {
    if (!this.#showsLatestText) return;
    this.#revise(withStandIns(this.snippet, standIns));
    if (standIns[0]) this.renderRoot.querySelector('loopscope-workbench')?.showFile(standIns[0].file);
  }

  #markPartings(steps: number[]): void {
    if (String(steps) !== String(this.partings)) this.partings = steps;
  }

  #select(selection: Selection | undefined): void {
    this.selection = selection;
    if (selection) this.openView(selection.kind === 'frame' ? 'variables' : 'why');
  }

  /** It fills the window even where the browser refuses the whole screen. */
  #present(isOn: boolean): void {
    this.presenting = isOn;
    this.isMenuOpen = false;
    if (isOn && document.fullscreenEnabled) this.requestFullscreen().catch(() => undefined);
    if (!isOn && this.matches(':fullscreen')) void document.exitFullscreen();
    this.#focusOn('.stage');
  }

  #dismiss(): boolean {
    if (this.isMenuOpen) this.isMenuOpen = false;
    else if (this.view) this.openView(undefined);
    else if (this.presenting) this.#present(false);
    else return false;
    return true;
  }

  #commands(): Commands {
    return {
      playback: this.#playback,
      isPresenting: this.presenting,
      toggleMenu: () => (this.isMenuOpen = !this.isMenuOpen),
      togglePresenting: () => this.#present(!this.presenting),
      explain: () => {
        if (!this.#shows('views')) return;
        this.selection = undefined;
        this.openView('why');
      },
      dismiss: () => this.#dismiss(),
    };
  }

  /** The same object for as long as it holds, so that the views draw only when they must. */
  #contextAt(moment: Moment): ViewContext {
    const { selection, readOnly, site } = this;
    const state = { moment, selection, concealed: this.#isConcealed, readOnly, site };
    const old = this.#context;
    if (old && Object.entries(state).every(([key, value]) => old[key as keyof ViewContext] === value)) return old;
    return (this.#context = {
      ...state,
      seek: (step) => this.seek(step),
      play: () => this.play(),
      select: (selection) => this.#select(selection),
      point: (location) => (this.pointed = location),
      revise: (snippet, position) => this.#showsLatestText && this.#revise(snippet, position),
      markPartings: (steps) => this.#markPartings(steps),
      openView: (name) => this.openView(name),
    });
  }

  #codeView(failure: unknown, showsEnding: boolean): TemplateResult {
    const workbench = html`<loopscope-workbench
      .snippet=${this.snippet}
      .moment=${this.moment}
      .pointed=${this.pointed}
      .readOnly=${this.readOnly}
      .compact=${this.compact}
      .showsFault=${showsEnding}
      .runTo=${(target: Target, backwards?: boolean) => this.#shows('controls') && this.#playback.runTo(target, backwards)}
      @snippet-change=${(event: SnippetEvent) => this.#revise(event.snippet)}
    ></loopscope-workbench>`;
    return html`<div class="panel code">${keyed(this.#opened, workbench)} ${failure}</div>`;
  }

  #resultsView(context: ViewContext | undefined, pointer: Pointer): unknown {
    const { moment } = this;
    const notices = context && this.#shows('views') ? NOTICES.map((notice) => this.#mounted.draw(notice, context)) : [];
    const addInput = (input: Input) =>
      this.#shows('controls') && this.#adopt(this.#playback.addInput(this.snippet, input));
    return [
      this.#shows('console') ? consoleView(moment, this.#isConcealed, pointer, notices) : nothing,
      this.#shows('page') ? pageView(moment, addInput) : nothing,
    ];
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

  #bodyView(): TemplateResult {
    const { moment, view } = this;
    const isBusy = this.#playback.busyWith !== undefined;
    const context = moment && this.#contextAt(moment);
    const pointer: Pointer = {
      selection: this.selection,
      select: this.#shows('views') && this.#shows('controls') ? context?.select : undefined,
      point: (location) => (this.pointed = location),
    };
    const remedies: Remedies = {
      switchHost: (host) => this.#revise({ ...this.snippet, host }),
      addStandIns: (standIns) => this.#addStandIns(standIns),
    };
    const showsEnding = !this.#isConcealed || (moment !== undefined && isAtEnd(moment));
    const failure = failureView(this.#playback, showsEnding, this.readOnly ? undefined : remedies);
    const results = () => html`<div class="results" aria-busy=${isBusy}>${this.#resultsView(context, pointer)}</div>`;
    const machine = () =>
      html`<div class="machine" aria-busy=${isBusy}>
        ${machineView(moment, this.panels, this.#isConcealed, pointer)}
      </div>`;
    return html`<div class="column">
        ${this.#shows('code') ? this.#codeView(failure, showsEnding) : failure}
        ${this.#shows('console', 'page') ? results() : nothing}
      </div>
      <div class="column">
        ${this.#shows('stack', 'loop', 'queues') ? machine() : nothing}
        ${view ? this.#drawerView(view, context) : nothing}
      </div>`;
  }

  protected override render(): TemplateResult {
    const { view } = this;
    const commands = this.#commands();
    const buttons = this.#shows('views') ? viewButtons(view, (name) => this.openView(name)) : nothing;
    return html`<div class="stage" tabindex="-1">
      <div class="player">
        <div class="body ${view?.fills || this.isEnlarged ? 'enlarged' : ''}">
          ${this.#bodyView()} ${this.isMenuOpen ? menuView(commands) : nothing}
        </div>
        ${this.#shows('controls') ? transportView(commands, this.wasUsed || !this.compact, this.partings, buttons) : nothing}
        <div class="flights" aria-hidden="true"></div>
      </div>
    </div>`;
  }
}

customElements.define('loopscope-player', Player);

declare global {
  interface HTMLElementTagNameMap {
    'loopscope-player': Player;
  }
}
