// <loopscope-playground>: the whole page. It gives the player a snippet from a link, a draft or an example.
import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { LinkError, readLink, type LinkState } from 'loopscope/link';
import { iconButton } from '../player/icons.ts';
import type { Position } from '../player/playback.ts';
import '../player/player.ts';
import type { Player } from '../player/player.ts';
import { EMPTY_SNIPPET, hasSameText, type Snippet, type SnippetEvent } from '../player/snippet.ts';
import { controls, tokens } from '../player/theme.ts';
import { sentence } from '../player/wording.ts';
import '../share/dialog.ts';
import { noteStyles, noteView } from '../share/note.ts';
import { pageFor, positionOf, snippetFrom, stateOf, type Shared } from '../share/opening.ts';
import { newDraftId, readDrafts, saveDraft, titleOf } from './drafts.ts';
import { EXAMPLES, FIRST_EXAMPLE } from './examples.ts';
import iconUrl from './icon.svg';

interface Choice {
  title: string;
  snippet: Snippet;
  draftId?: string;
}

interface Opened {
  snippet: Snippet;
  draftId: string | undefined;
  start: Position;
}

const styles = css`
  :host {
    display: flex;
    flex-direction: column;
    height: 100%;
    min-height: 380px;
    background: var(--backdrop);
  }
  header {
    display: flex;
    gap: 10px;
    align-items: center;
    padding: 10px 10px 0 14px;
  }
  h1 {
    font-size: 17px;
    font-weight: 650;
    letter-spacing: -0.02em;
  }
  .tagline {
    color: var(--muted);
  }
  select {
    width: 230px;
    min-width: 0;
  }
  header a {
    margin-left: auto;
    padding: 4px;
    color: var(--accent);
    font-weight: 500;
  }
  .notice {
    --hue: var(--danger);
    margin: 8px 10px 0;
    padding-block: 4px;
  }
  header:has(~ main [presenting]) > :not(h1) {
    display: none;
  }
  main {
    flex: 1;
    min-height: 0;
  }
  loopscope-player {
    height: 100%;
  }
  @media (width < 700px) or (height < 580px) {
    header {
      gap: 6px;
      padding: 5px 5px 0 8px;
    }
    .tagline {
      display: none;
    }
  }
  @media (width < 480px) {
    h1 {
      position: absolute;
      clip-path: inset(50%);
    }
  }
`;

export class Playground extends LitElement {
  static override properties = { snippet: { state: true }, problem: { state: true }, note: { state: true } };
  static override styles = [tokens, controls, noteStyles, styles];

  declare private snippet: Snippet;
  declare private problem: string | undefined;
  /** The note of the link on show. */
  declare private note: string | undefined;
  /** Where the snippet opens. */
  private start: Position = 0;

  /** The draft that edits are saved to. An example or a link has none until its text is edited. */
  #draftId: string | undefined;
  #hasWarnedOfStorage = false;
  /** What each opening has replaced since the last edit, oldest first. */
  #replaced: Opened[] = [];

  constructor() {
    super();
    const [draft] = readDrafts();
    this.snippet = draft?.snippet ?? FIRST_EXAMPLE;
    this.#draftId = draft?.id;
    addEventListener('hashchange', () => void this.#openLink());
    addEventListener('keydown', (event) => {
      if (event.target === document.body) this.#player?.handleKey(event);
    });
  }

  get #player(): Player | null {
    return this.shadowRoot?.querySelector('loopscope-player') ?? null;
  }

  #open(snippet: Snippet, draftId?: string, start: Position = 0): void {
    // A link in the address of a first visit replaces nothing.
    if (this.hasUpdated || this.#draftId) {
      this.#replaced.push({ snippet: this.snippet, draftId: this.#draftId, start: this.#player?.step ?? 0 });
    }
    this.#switchTo({ snippet, draftId, start });
  }

  #switchTo({ snippet, draftId, start }: Opened): void {
    this.snippet = snippet;
    this.start = start;
    this.#draftId = draftId;
    this.problem = this.note = undefined;
    this.requestUpdate();
  }

  #undoOpening(): void {
    const opened = this.#replaced.pop();
    this.#forgetLink();
    if (opened) this.#switchTo(opened);
  }

  /** The first picture waits for the link, so that the draft is neither shown nor run before it. */
  protected override async scheduleUpdate(): Promise<void> {
    if (!this.hasUpdated) await this.#openLink();
    await super.scheduleUpdate();
  }

  #show(state: LinkState): void {
    if (state.practice || !state.snippet) {
      location.replace(pageFor(state, location.href).href + location.hash);
      return;
    }
    const snippet = snippetFrom(state.snippet);
    const onNear = () => {
      if (snippet !== this.snippet) return;
      this.problem = 'The moment that this link names is not in the run. This is the nearest one.';
    };
    this.#open(snippet, undefined, positionOf(state.moment, onNear));
    this.note = state.note;
  }

  async #sharedState(): Promise<Shared> {
    const player = this.#player as Player;
    player.pause();
    return { ...(await stateOf(player)), note: this.note };
  }

  async #openLink(): Promise<void> {
    const { hash } = location;
    try {
      const state = await readLink(hash);
      if (state && hash === location.hash) this.#show(state);
    } catch (error) {
      if (!(error instanceof LinkError)) throw error;
      if (hash === location.hash) this.problem = `This link cannot be opened. ${error.message}`;
    }
  }

  /** Once the link no longer says what is on show, a reload must not bring it back. */
  #forgetLink(): void {
    if (location.hash) history.replaceState(null, '', location.pathname + location.search);
  }

  #onEdit({ snippet }: SnippetEvent): void {
    if (!hasSameText(snippet, this.snippet)) this.#draftId ??= newDraftId();
    this.snippet = snippet;
    this.#replaced = [];
    if (this.#draftId === undefined) return;
    this.#forgetLink();
    if (saveDraft({ id: this.#draftId, snippet }) || this.#hasWarnedOfStorage) return;
    this.#hasWarnedOfStorage = true;
    this.problem = 'Your edits will not survive a reload: the storage of this browser is full or switched off.';
  }

  #menu(): TemplateResult {
    const drafts = readDrafts().map((draft) => ({ title: titleOf(draft), snippet: draft.snippet, draftId: draft.id }));
    const groups: [string, Choice[]][] = [...Object.entries(EXAMPLES), ['Your drafts', drafts]];
    const choices = groups.flatMap(([, members]) => members);
    const shown = choices.find(({ snippet, draftId }) =>
      this.#draftId ? draftId === this.#draftId : hasSameText(snippet, this.snippet),
    );
    const choose = (event: Event) => {
      const choice = choices[(event.target as HTMLSelectElement).selectedIndex - 1];
      this.#forgetLink();
      if (choice) this.#open(choice.snippet, choice.draftId);
    };
    const option = (choice: Choice) => html`<option .selected=${live(choice === shown)}>${choice.title}</option>`;
    return html`<select aria-label="Examples" @change=${choose}>
      <option disabled .selected=${live(!shown)}>Examples</option>
      ${groups.map(([title, members]) =>
        members.length > 0 ? html`<optgroup label=${title}>${members.map(option)}</optgroup>` : nothing,
      )}
    </select>`;
  }

  #startAfresh(): void {
    this.#forgetLink();
    this.#open({ ...EMPTY_SNIPPET, host: this.snippet.host });
  }

  #problemView(problem: string): TemplateResult {
    return html`<div class="notice" role="alert">
      <p>${sentence(problem)}</p>
      ${iconButton('remove', 'Dismiss', () => (this.problem = undefined))}
    </div>`;
  }

  protected override render(): TemplateResult {
    return html`<header>
        <img src=${iconUrl} alt="" width="26" height="26" />
        <h1>Loopscope</h1>
        <p class="tagline">See how JavaScript runs</p>
        <a href="learn/index.html">Learn</a>
        ${this.#replaced.length > 0 ? iconButton('undo', 'Undo opening', () => this.#undoOpening()) : nothing}
        ${this.#menu()}
        <button @click=${() => this.#startAfresh()}>New</button>
        <loopscope-share .getState=${() => this.#sharedState()}></loopscope-share>
      </header>
      ${this.problem ? this.#problemView(this.problem) : nothing}
      ${
        this.note
          ? noteView(
              this.note,
              iconButton('remove', 'Dismiss note', () => (this.note = undefined)),
            )
          : nothing
      }
      <main>
        <loopscope-player
          .site=${document.baseURI}
          .start=${this.start}
          .snippet=${this.snippet}
          @snippet-change=${(event: SnippetEvent) => this.#onEdit(event)}
        ></loopscope-player>
      </main>`;
  }
}

customElements.define('loopscope-playground', Playground);
