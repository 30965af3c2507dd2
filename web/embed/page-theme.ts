// Whether the page around an embed is light or dark. Sites switch in many ways, so this looks at the colours themselves.
import type { ReactiveController, ReactiveControllerHost } from 'lit';

const DARK_MARK = ':is(html, body):is(.dark, [data-theme=dark], [data-color-mode=dark], [data-bs-theme=dark])';

function* ancestorsOf(element: Element): Generator<Element> {
  const parent = element.assignedSlot ?? element.parentElement ?? (element.parentNode as ShadowRoot | null)?.host;
  if (!parent) return;
  yield parent;
  yield* ancestorsOf(parent);
}

export class PageTheme implements ReactiveController {
  scheme: 'light' | 'dark' = 'light';

  readonly #host: ReactiveControllerHost;
  readonly #embed: Element;
  /** It inherits the page's text colour, and its transition tells of a change, whatever the cause. */
  readonly #probe = document.createElement('span');
  readonly #attributes = new MutationObserver(() => this.#look());
  #listening: AbortController | undefined;

  constructor(host: ReactiveControllerHost, embed: Element) {
    this.#host = host;
    this.#embed = embed;
    this.#probe.style.cssText = 'position: absolute; transition: color 1ms';
    embed.shadowRoot?.append(this.#probe);
    host.addController(this);
  }

  hostConnected(): void {
    const { signal } = (this.#listening = new AbortController());
    const look = (event: Event) => {
      if (event.target === event.currentTarget) this.#look();
    };
    const ancestors = [...ancestorsOf(this.#embed)];
    for (const element of ancestors) this.#attributes.observe(element, { attributes: true });
    for (const element of [this.#probe, ...ancestors]) element.addEventListener('transitionend', look, { signal });
    matchMedia('(prefers-color-scheme: dark)').addEventListener('change', look, { signal });
    this.#look();
  }

  hostDisconnected(): void {
    this.#listening?.abort();
    this.#attributes.disconnect();
  }

  /** From 0 to 1. Undefined for a colour that is mostly see-through. */
  #lightnessOf(color: string): number | undefined {
    // Mixing turns a colour of any space into sRGB.
    this.#probe.style.outlineColor = `color-mix(in srgb, ${color}, ${color})`;
    const parts = getComputedStyle(this.#probe).outlineColor.match(/-?\d[\d.e-]*/g) ?? [];
    const [red = 1, green = 1, blue = 1, alpha = 1] = parts.map(Number);
    return alpha < 0.5 ? undefined : 0.3 * red + 0.59 * green + 0.11 * blue;
  }

  #isDark(): boolean {
    for (const element of ancestorsOf(this.#embed)) {
      const { backgroundColor, backgroundImage } = getComputedStyle(element);
      const lightness = backgroundColor === 'rgba(0, 0, 0, 0)' ? undefined : this.#lightnessOf(backgroundColor);
      if (lightness !== undefined) return lightness < 0.5;
      if (backgroundImage !== 'none') break;
    }
    const { color, colorScheme } = getComputedStyle(this.#embed);
    const isMarked = /^(only )?dark( only)?$/.test(colorScheme) || document.querySelector(DARK_MARK) !== null;
    return isMarked || (this.#lightnessOf(color) ?? 0) > 0.6;
  }

  #look(): void {
    const scheme = this.#isDark() ? 'dark' : 'light';
    if (scheme === this.scheme) return;
    this.scheme = scheme;
    this.#host.requestUpdate();
  }
}
