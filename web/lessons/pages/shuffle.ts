// <loopscope-shuffle>: the reader reorders the lines of a snippet, and sees what each order prints.
import { html, LitElement, type PropertyValues, type TemplateResult } from 'lit';
import type { LinkSnippet } from 'loopscope/link';
import type { StepEvent } from '../../player/player.ts';
import type { Snippet } from '../../player/snippet.ts';
import { snippetFrom } from '../../share/opening.ts';
import { lineListStyles, lineListView, moved, type ListedLine } from '../line-list.ts';
import { PlayerBox } from '../player-box.ts';
import { practiceStyles } from '../styles.ts';
import { SITE } from './site.ts';

export class Shuffle extends LitElement {
  static override properties = { lines: { state: true }, printed: { state: true } };
  static override styles = [practiceStyles, lineListStyles];

  /** Set once, before it is drawn. */
  declare given: LinkSnippet;
  declare private lines: ListedLine[];
  declare private printed: string | undefined;

  readonly #box = new PlayerBox(this);
  readonly #tried = new Set<string>();
  #snippet: Snippet | undefined;

  protected override willUpdate(changed: PropertyValues): void {
    if (!this.hasUpdated) this.lines = this.given.source.split('\n').map((text, id) => ({ id, text }));
    else if (!changed.has('lines')) return;
    this.#snippet = snippetFrom({ ...this.given, source: this.lines.map(({ text }) => text).join('\n') });
    this.#tried.add(this.#snippet.source);
  }

  /** Moves one line at a time, to an order that has not been tried if there is one near. */
  #shuffle(): void {
    const { lines } = this;
    const near = lines.flatMap((_, from) => lines.flatMap((_, to) => (from === to ? [] : [moved(lines, from, to)])));
    const fresh = near.filter((order) => !this.#tried.has(order.map(({ text }) => text).join('\n')));
    const choices = fresh.length > 0 ? fresh : near;
    this.lines = choices[Math.floor(Math.random() * choices.length)] ?? lines;
  }

  #onStep({ moment: { run, snippet } }: StepEvent): void {
    if (snippet.source === this.#snippet?.source) this.printed = run.output.map(({ text }) => text).join(', ');
  }

  protected override render(): TemplateResult {
    const change = (lines: ListedLine[]) => (this.lines = lines);
    return html`<div class="stack">
      <div class="stack card">
        ${lineListView({ host: this, label: 'Lines of the program', lines: this.lines, change })}
        <div class="row">
          <button class="primary" @click=${() => this.#shuffle()}>Shuffle</button>
          <p aria-live="polite" aria-atomic="true">
            This order prints <code>${this.printed ?? '…'}</code>
            <span class="hint">Orders tried: ${this.#tried.size}</span>
          </p>
        </div>
      </div>
      <loopscope-player
        compact
        .site=${SITE}
        .snippet=${this.#snippet}
        .style=${this.#box.styleFor(this.given.source)}
        @step-change=${(event: StepEvent) => this.#onStep(event)}
      ></loopscope-player>
    </div>`;
  }
}

customElements.define('loopscope-shuffle', Shuffle);

declare global {
  interface HTMLElementTagNameMap {
    'loopscope-shuffle': Shuffle;
  }
}
