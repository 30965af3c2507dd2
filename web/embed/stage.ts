// <loopscope-stage>: the inside of an embed once it has loaded. It reads the embed's markup and shows a player for it.
import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import type { LoopScopeEvents, StepDetail } from '../../bindings/element-types.ts';
import { writeLink, type LinkState } from 'loopscope/link';
import { workers } from '../player/engine.ts';
import { PANELS, type Panel } from '../player/panels.ts';
import type { Position } from '../player/playback.ts';
import '../player/player.ts';
import type { Player, StepEvent } from '../player/player.ts';
import type { Snippet, SnippetEvent } from '../player/snippet.ts';
import { controls, tokens } from '../player/theme.ts';
import { noteStyles, noteView } from '../share/note.ts';
import { pageFor, positionOf, snippetFrom, stateOf } from '../share/opening.ts';
import { pageSetting, readMarkup } from './markup.ts';
import { PageTheme } from './page-theme.ts';
import { PlaygroundLink } from './playground-link.ts';

workers.keepToOne = true;

const styles = css`
  .frame {
    display: flex;
    flex-direction: column;
    height: 100%;
    overflow: hidden;
    border: 1px solid var(--loopscope-border, var(--line));
    border-radius: var(--loopscope-radius, 10px);
    background: var(--backdrop);
    color: var(--text);
    /* What the page's prose passes down. */
    direction: ltr;
    hyphens: manual;
    letter-spacing: normal;
    text-align: start;
    text-indent: 0;
    text-shadow: none;
    text-transform: none;
    white-space: normal;
    word-break: normal;
    word-spacing: normal;
  }
  loopscope-player,
  loopscope-practice {
    flex: 1 1 auto;
    height: auto;
    min-height: 0;
  }
  /* To measure it first, the browser would lay it out twice at each step, and flip all its container queries. */
  loopscope-player {
    flex-basis: 0;
  }
  a {
    display: grid;
    place-items: center;
    width: 28px;
    height: 28px;
    border-radius: 7px;
    color: var(--muted);
    &:hover {
      background: var(--sunken);
    }
  }
`;

/** Unless it says `no-controls`, a list of panels keeps the controls, without which nothing could be seen to happen. */
function panelsFrom(names: string[] | undefined): readonly Panel[] {
  if (!names) return PANELS;
  const unknown = names.find((name) => name !== 'no-controls' && !PANELS.includes(name as Panel));
  if (unknown !== undefined) throw new Error(`There is no panel "${unknown}". The panels are ${PANELS.join(', ')}.`);
  return PANELS.filter((panel) => (panel === 'controls' ? !names.includes('no-controls') : names.includes(panel)));
}

export class Stage extends LitElement {
  static override styles = [tokens, controls, noteStyles, styles];

  readonly #embed: HTMLElement;
  readonly #ownPlayground: string | undefined;
  readonly #theme: PageTheme;
  readonly #link = new PlaygroundLink(this, () => this.toLink());
  readonly #sight = new IntersectionObserver((entries) => this.#onSight(entries), { threshold: 0.25 });

  #state: LinkState = {};
  #panels: readonly Panel[] = PANELS;
  /** What is run, as JSON. Markup that is drawn again with the same meaning leaves the reader's place and edits alone. */
  #content = '';
  #shown: { snippet: Snippet; start: Position } | { practice: LinkState['practice'] } | undefined;
  #lastOpening: Promise<void> = Promise.resolve();
  #isReady = false;

  constructor(embed: HTMLElement, playground: string | undefined) {
    super();
    this.#embed = embed;
    this.#ownPlayground = playground;
    this.#theme = new PageTheme(this, embed);
    for (const type of ['keydown', 'keyup', 'keypress']) this.addEventListener(type, keepKeyInside);
    this.addEventListener('click', () => this.#letFlow());
  }

  get player(): Player | null {
    return this.shadowRoot?.querySelector('loopscope-player') ?? null;
  }

  get detail(): StepDetail {
    const { run, step, index = 0 } = this.player?.moment ?? {};
    return {
      step: step ? index + 1 : 0,
      stepCount: run?.stepCount ?? 0,
      caption: step?.caption ?? '',
      output: run?.output.slice(0, step?.counts.output).map(({ text }) => text) ?? [],
    };
  }

  /** Brings the stage up to date with the embed's markup, and resolves once that is drawn. */
  async open(): Promise<void> {
    const opening = this.#lastOpening.then(() => this.#readEmbed());
    this.#lastOpening = opening.catch(() => {
      this.#shown = undefined;
      this.#content = '';
      this.removeAttribute('live');
      this.requestUpdate();
    });
    await opening;
    await this.updateComplete;
    await this.player?.settled();
    // A move in the document ends the wait, and starts the run again.
    const moment = await this.player?.settled();
    if (!this.#shown || !this.isConnected) return;
    this.toggleAttribute('live', true);
    if (this.#isReady) return;
    if (this.player && !moment) {
      this.#tell('loopscope-error', { message: 'The engine could not be used.' });
      return;
    }
    this.#isReady = true;
    this.#link.invalidate();
    this.#tell('loopscope-ready', this.detail);
    this.#sight.disconnect();
    if (this.#state.view?.autoplay && !matchMedia('(prefers-reduced-motion: reduce)').matches)
      this.#sight.observe(this);
  }

  async seek(moment: string): Promise<void> {
    this.player?.seek(positionOf(moment));
    await this.player?.settled();
  }

  async toLink(): Promise<string> {
    const { note, practice } = this.#state;
    const state = this.player ? { ...(await stateOf(this.player)), note } : { practice, note };
    const playground = this.#playground;
    return (playground ? pageFor(state, playground).href : '') + (await writeLink(state));
  }

  get #playground(): string | undefined {
    const given = pageSetting(this.#embed, 'playground') ?? this.#ownPlayground;
    const url = given ? URL.parse(given, document.baseURI) : null;
    return url?.protocol.startsWith('http') ? url.href : undefined;
  }

  async #readEmbed(): Promise<void> {
    const state = await readMarkup(this.#embed);
    const { snippet, moment, practice, view } = state;
    const panels = panelsFrom(view?.panels);
    if (practice) await import('../lessons/practice.ts');
    if (String(panels) !== String(this.#panels)) this.#panels = panels;
    if (state.note !== this.#state.note) this.#link.invalidate();
    const content = JSON.stringify([snippet, practice]);
    if (content !== this.#content) {
      this.#content = content;
      this.#shown = snippet && !practice ? { snippet: snippetFrom(snippet), start: positionOf(moment) } : { practice };
      this.#isReady = false;
      this.removeAttribute('flows');
      this.style.minHeight = '';
    } else if (moment !== this.#state.moment) {
      this.player?.seek(positionOf(moment));
    }
    this.#state = state;
    this.requestUpdate();
  }

  #tell<Type extends keyof LoopScopeEvents>(type: Type, detail: LoopScopeEvents[Type]['detail']): void {
    this.#embed.dispatchEvent(new CustomEvent(type, { bubbles: true, composed: true, detail }));
  }

  /** An embed loads before it is seen, but plays only then. */
  #onSight(entries: IntersectionObserverEntry[]): void {
    if (!entries.some((entry) => entry.isIntersecting)) return;
    this.#sight.disconnect();
    this.player?.play();
  }

  /** Questions grow as they are answered. Once the reader has begun, the embed grows with them, unless it has a height. */
  #letFlow(): void {
    const practice = this.renderRoot.querySelector('loopscope-practice');
    const hasHeight =
      this.#embed.hasAttribute('height') || getComputedStyle(this).getPropertyValue('--loopscope-height');
    if (!practice || hasHeight || this.hasAttribute('flows')) return;
    const top = practice.scrollTop;
    this.style.minHeight = `${this.offsetHeight}px`;
    this.toggleAttribute('flows');
    scrollBy({ top, behavior: 'instant' });
  }

  #onStep({ target, step }: StepEvent): void {
    // A player that is moved in the document opens its snippet again.
    (target as Player).start = step;
    this.#link.invalidate();
    this.#tell('loopscope-step', this.detail);
  }

  #onEdit({ snippet }: SnippetEvent): void {
    workers.keepToOne = false;
    this.#link.invalidate();
    this.#tell('loopscope-edit', { source: snippet.source });
  }

  #linkView(): TemplateResult | typeof nothing {
    if (!this.#playground) return nothing;
    return html`<a
      slot="actions"
      href=${this.#link.href ?? this.#playground}
      target="_blank"
      rel="noopener"
      aria-label="Open in playground"
      title="Open in playground"
      @click=${(event: Event) => this.#link.follow(event)}
    >
      <svg class="icon" viewBox="0 0 16 16" aria-hidden="true">
        <path d="M9.5 3H13v3.5M13 3 7.5 8.5M6.5 4H3v9h9V9.5" />
      </svg>
    </a>`;
  }

  #contentView(): TemplateResult | typeof nothing {
    const shown = this.#shown;
    if (!shown) return nothing;
    if ('practice' in shown)
      return html`<loopscope-practice .practice=${shown.practice} .site=${this.#playground}></loopscope-practice>`;
    return html`<loopscope-player
      compact
      .start=${guard([shown], () => shown.start)}
      .snippet=${guard([shown], () => shown.snippet)}
      .panels=${this.#panels}
      .site=${this.#playground}
      .readOnly=${this.#state.view?.readonly ?? false}
      @step-change=${(event: StepEvent) => this.#onStep(event)}
      @snippet-change=${(event: SnippetEvent) => this.#onEdit(event)}
      >${this.#linkView()}</loopscope-player
    >`;
  }

  protected override render(): TemplateResult {
    const { note, view } = this.#state;
    this.style.colorScheme = view?.theme ?? this.#theme.scheme;
    return html`<div class="frame" role="group" aria-label="Loopscope example">
      ${note ? noteView(note) : nothing} ${this.#contentView()}
    </div>`;
  }
}

/** From outside, a key typed in the editor seems to be meant for the page, whose shortcuts would take it. */
function keepKeyInside(event: Event): void {
  const [target] = event.composedPath();
  const isTyped =
    target instanceof HTMLElement && (target.isContentEditable || target.matches('input, textarea, select'));
  if (isTyped || event.defaultPrevented) event.stopPropagation();
}

customElements.define('loopscope-stage', Stage);
