// <loopscope-listing>: coloured code with the editor's marks, at a fraction of its weight. A clear text box lies over
// it, so that no key is lost while the editor loads.
import { css, html, LitElement, type PropertyValues, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { live } from 'lit/directives/live.js';
import type { Language, SnippetDocument } from '../player/workbench/documents.ts';
import { EditEvent, keepInView, LINE_HINT, LineEvent, offsetToShow } from './code-view.ts';
import type { Handover, Marks, Span } from './code-view.ts';
import { highlight, type Token } from './highlight.ts';

/** In characters. The editor draws only what is in sight, so it is the better one for a longer text. */
export const LONG_TEXT = 20_000;

interface Line extends Span {
  tokens: Token[];
}

function linesOf(text: string, language: Language): Line[] {
  const tokens = language === 'javascript' ? highlight(text) : [];
  let [start, first] = [0, 0];
  return text.split('\n').map(({ length }) => {
    const line: Line = { start, end: start + length, tokens: [] };
    while ((tokens[first]?.end ?? Infinity) <= start) first++;
    for (let next = first, token; (token = tokens[next]) && token.start < line.end; next++) line.tokens.push(token);
    start = line.end + 1;
    return line;
  });
}

const holds = (line: Span, offset = -1) => line.start <= offset && offset <= line.end;

function overlap(a: Span, b: Span | undefined): Span | undefined {
  const [start, end] = [Math.max(a.start, b?.start ?? 0), Math.min(a.end, b?.end ?? 0)];
  return start < end ? { start, end } : undefined;
}

function coloured(text: string, tokens: Token[], span: Span): unknown[] {
  const parts: unknown[] = [];
  let done = span.start;
  for (const token of tokens) {
    const shown = overlap(token, span);
    if (!shown) continue;
    parts.push(
      text.slice(done, shown.start),
      html`<span class=${token.kind}>${text.slice(shown.start, shown.end)}</span>`,
    );
    done = shown.end;
  }
  return [...parts, text.slice(done, span.end)];
}

function marked(text: string, line: Line, mark: Span | undefined, isPointed: boolean): unknown {
  const part = (start: number, end: number) => coloured(text, line.tokens, { start, end });
  if (!mark) return part(line.start, line.end);
  const inside = part(mark.start, mark.end);
  const wrapped = isPointed ? html`<span class="pointed">${inside}</span>` : html`<mark>${inside}</mark>`;
  return [part(line.start, mark.start), wrapped, part(mark.end, line.end)];
}

const styles = css`
  :host {
    --gutter: 3em;
    font: var(--code-size) / 1.6 var(--mono);
    scrollbar-width: thin;
  }
  .sheet {
    position: relative;
    box-sizing: border-box;
    min-height: 100%;
    padding-block: 8px;
  }
  .line {
    display: flex;
  }
  .number {
    flex: none;
    box-sizing: border-box;
    width: var(--gutter);
    padding-right: 8px;
    color: var(--muted);
    text-align: right;
    cursor: pointer;
    &::before {
      content: attr(data-line);
    }
    &:hover {
      color: var(--accent);
      text-decoration: underline;
    }
  }
  code,
  textarea {
    min-width: 0;
    font: inherit;
    font-variant-ligatures: none;
    overflow-wrap: anywhere;
    white-space: break-spaces;
    tab-size: 4;
  }
  code {
    flex: 1;
    padding-inline: 8px;
  }
  textarea {
    position: absolute;
    inset: 0 0 0 var(--gutter);
    box-sizing: border-box;
    width: calc(100% - var(--gutter));
    margin: 0;
    padding: 8px;
    overflow: hidden;
    border: none;
    outline: none;
    background: none;
    color: transparent;
    caret-color: var(--text);
    resize: none;
    &::placeholder {
      color: var(--muted);
    }
    &::selection {
      background: color-mix(in srgb, var(--accent) 25%, transparent);
    }
    &[readonly]:focus-visible {
      outline: 2px solid var(--accent);
      outline-offset: -2px;
    }
  }
  mark,
  .pointed {
    padding-block: 2px;
    border-radius: 3px;
    background: var(--mark);
    color: inherit;
  }
  .pointed {
    background: var(--pointed);
    box-shadow: 0 1.5px var(--accent);
  }
  .faulty-line {
    background: color-mix(in srgb, var(--danger) 9%, transparent);
    box-shadow: inset 3px 0 var(--danger);
  }
  .running-line {
    box-shadow: inset 3px 0 var(--accent);
  }
  .keyword {
    color: var(--microtask);
  }
  .string {
    color: var(--waiting);
  }
  .literal {
    color: var(--task);
  }
  .call {
    color: var(--frame);
  }
  .type {
    color: var(--tick);
  }
  .comment {
    color: var(--muted);
    font-style: italic;
  }
`;

export class Listing extends LitElement {
  static override properties = {
    document: { attribute: false },
    marks: { attribute: false },
    readOnly: { type: Boolean },
    awaitsEditor: { type: Boolean },
  };
  static override styles = styles;

  declare document: SnippetDocument;
  declare marks: Marks;
  declare readOnly: boolean;
  /** If so, only the start of a long text is drawn. */
  declare awaitsEditor: boolean;

  /** Whether the reader is in the middle of a click, a drag or a composed character. Its end fires `gesture-end`. */
  isInGesture = false;

  #drawn: { text: string; language: Language; lines: Line[] } | undefined;

  constructor() {
    super();
    for (const type of ['pointerdown', 'compositionstart'])
      this.addEventListener(type, () => (this.isInGesture = true));
    for (const type of ['click', 'keyup', 'input']) {
      this.addEventListener(type, (event) => {
        this.isInGesture = 'isComposing' in event && event.isComposing === true;
        if (!this.isInGesture) this.dispatchEvent(new Event('gesture-end'));
      });
    }
  }

  handOver(): Handover | undefined {
    const box = this.renderRoot.querySelector('textarea');
    if (!box) return undefined;
    const { selectionStart: start, selectionEnd: end } = box;
    const [anchor, head] = box.selectionDirection === 'backward' ? [end, start] : [start, end];
    const hasFocus = this.shadowRoot?.activeElement === box;
    return { name: this.document.name, anchor, head, hasFocus, scrollTop: this.scrollTop };
  }

  get #lines(): Line[] {
    const { language } = this.document;
    const text = this.awaitsEditor ? this.document.text.slice(0, LONG_TEXT) : this.document.text;
    if (this.#drawn?.text !== text || this.#drawn.language !== language) {
      this.#drawn = { text, language, lines: linesOf(text, language) };
    }
    return this.#drawn.lines;
  }

  protected override updated(changed: PropertyValues<this>): void {
    const isTyping = !this.readOnly && this.matches(':focus-within');
    const offset = changed.has('marks') ? offsetToShow(this.marks, changed.get('marks'), isTyping) : undefined;
    const line =
      this.renderRoot.firstElementChild?.firstElementChild?.children[
        this.#lines.findIndex((candidate) => holds(candidate, offset))
      ];
    if (line) keepInView(this, (line.querySelector('mark, .pointed') ?? line).getBoundingClientRect());
  }

  #lineView(line: Line, number: number): unknown {
    const { running, pointed, faultyLine } = this.marks;
    const lit = overlap(line, pointed);
    const mark = lit ?? overlap(line, running);
    const state = `${holds(line, running?.start) ? 'running-line' : ''} ${number === faultyLine ? 'faulty-line' : ''}`;
    const pick = (event: MouseEvent) => this.dispatchEvent(new LineEvent(number, event.shiftKey));
    return guard(
      [line, mark, state],
      () =>
        html`<div class="line">
          <span class="number" data-line=${number} title=${LINE_HINT} @click=${pick}></span>
          <code class=${state}>${marked(this.document.text, line, mark, lit !== undefined)}</code>
        </div>`,
    );
  }

  #textBox(): TemplateResult {
    return html`<textarea
      aria-label=${this.document.label}
      placeholder=${this.document.placeholder}
      spellcheck="false"
      autocapitalize="off"
      autocorrect="off"
      ?readonly=${this.readOnly}
      .value=${live(this.document.text)}
      @input=${(event: Event) => this.dispatchEvent(new EditEvent((event.target as HTMLTextAreaElement).value))}
    ></textarea>`;
  }

  protected override render(): TemplateResult {
    return html`<div class="sheet">
      <div aria-hidden="true">${this.#lines.map((line, index) => this.#lineView(line, index + 1))}</div>
      ${this.#textBox()}
    </div>`;
  }
}

customElements.define('loopscope-listing', Listing);

declare global {
  interface HTMLElementTagNameMap {
    'loopscope-listing': Listing;
  }
}
