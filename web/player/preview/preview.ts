// <loopscope-preview>: the snippet's page as last painted. It never changes by itself: a click or a key in it only
// fires a `PageInputEvent`, and the effect shows once the engine has painted it.
import { css, html, LitElement, nothing, type PropertyValues, type TemplateResult } from 'lit';
import type { Input, PageElement } from 'loopscope';
import { controls } from '../theme.ts';
import { Drawing } from './draw.ts';

// The sandbox allows no script, and this policy no request. Its origin stays ours so that it can be drawn into.
const BLANK_PAGE = `<!doctype html><html lang="en"><meta http-equiv="Content-Security-Policy" content="default-src 'none'"><title>Page</title>`;
const MODIFIERS = ['Alt', 'AltGraph', 'CapsLock', 'Control', 'Dead', 'Meta', 'Process', 'Shift', 'Unidentified'];
const TEXT_FIELD = 'textarea, input:not([type=button], [type=checkbox], [type=radio], [type=reset], [type=submit])';

export class PageInputEvent extends Event {
  readonly input: Input;

  constructor(input: Input) {
    super('page-input');
    this.input = input;
  }
}

/** Whether the key reaches the engine some other way, as a click or as text, or is the real browser's to handle. */
function isLeftToBrowser({ key, target, ctrlKey, metaKey }: KeyboardEvent): boolean {
  if (ctrlKey || metaKey || key === 'Tab' || MODIFIERS.includes(key)) return true;
  const element = target as Element;
  if (element.matches(TEXT_FIELD)) return Array.from(key).length === 1;
  return (key === 'Enter' || key === ' ') && element.matches('a, button, input, summary');
}

/** Counts the options that a key can reach. For anything but a <select> it is -1. */
function positionOfChoice(control: Element): number {
  return Array.from(control.querySelectorAll('option:enabled')).findIndex((option) => option.matches(':checked'));
}

export class Preview extends LitElement {
  static override properties = { page: { attribute: false } };
  static override styles = [
    controls,
    css`
      :host {
        position: relative;
        flex: 1;
        min-height: 0;
        border-top: 1px solid var(--sunken);
      }
      iframe,
      p {
        position: absolute;
        inset: 0;
        width: 100%;
        height: 100%;
      }
      iframe {
        border: none;
        background: white;
        color-scheme: light;
      }
      p {
        padding: 4px 12px;
        background: var(--surface);
      }
    `,
  ];

  declare page: PageElement | null;

  #drawing: Drawing | undefined;

  #attach(frame: HTMLIFrameElement): void {
    const window = frame.contentWindow as Window & typeof globalThis;
    const drawing = (this.#drawing = new Drawing(window));
    const divert = (event: Event, input: Input) => {
      event.preventDefault();
      this.dispatchEvent(new PageInputEvent({ ...input, target: drawing.selectorOf(event.target) }));
    };
    window.addEventListener('click', (event) => divert(event, { type: 'click' }));
    window.addEventListener('keydown', (event) => {
      if (!isLeftToBrowser(event)) divert(event, { type: 'key', key: event.key });
    });
    window.addEventListener('beforeinput', (event) => {
      if (event.data) divert(event, { type: 'type', text: event.data });
      else event.preventDefault();
    });
    // What cannot be prevented is undone. A choice in a <select> becomes the arrow keys that lead to it.
    window.addEventListener('input', (event) => {
      const chosen = positionOfChoice(event.target as Element);
      this.#draw();
      const distance = chosen - positionOfChoice(event.target as Element);
      const key = distance > 0 ? 'ArrowDown' : 'ArrowUp';
      for (let presses = Math.abs(distance); presses > 0; presses--) divert(event, { type: 'key', key });
    });
    window.addEventListener('auxclick', (event) => event.preventDefault());
    this.#draw();
  }

  #draw(): void {
    this.#drawing?.draw(this.page ?? { tag: 'body', attributes: [], children: [] });
  }

  protected override updated(changed: PropertyValues<this>): void {
    if (changed.has('page')) this.#draw();
  }

  protected override render(): TemplateResult {
    return html`<iframe
        title="The snippet's page"
        sandbox="allow-same-origin"
        srcdoc=${BLANK_PAGE}
        @load=${(event: Event) => this.#attach(event.target as HTMLIFrameElement)}
      ></iframe>
      ${this.page ? nothing : html`<p class="hint">Not painted yet. Step on to the first frame.</p>`}`;
  }
}

customElements.define('loopscope-preview', Preview);
