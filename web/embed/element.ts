// <loop-scope>: holds the room for a player, and loads one when it nears the screen. All else is in stage.ts, as this
// file is part of embed.js. It never changes its own children or attributes, which may belong to a framework.
import type { LoopScopeAttributes, LoopScopeElement } from '../../bindings/element-types.ts';
import { toJson } from '../../bindings/json.ts';
import { ATTRIBUTES, flagOf, FLAGS } from './attributes.ts';
import room from './room.css?inline';
import shell from './shell.css?inline';
import type { Stage } from './stage.ts';

const NEAR = '600px';

type Setting = string | number | boolean | object;

function textOf(value: Setting): string {
  if (typeof value !== 'object') return String(value);
  return Array.isArray(value) ? value.join(' ') : toJson(value);
}

function reflect(prototype: object, name: string): void {
  const isFlag = FLAGS.includes(name);
  Object.defineProperty(prototype, name, {
    get(this: Element) {
      return isFlag ? (flagOf(this, name) ?? false) : this.getAttribute(name);
    },
    set(this: Element, value: Setting | null | undefined) {
      if (value === null || value === undefined || (isFlag && value === false)) this.removeAttribute(name);
      else this.setAttribute(name, textOf(value));
    },
  });
}

/** `playground` is where "Open in playground" leads, unless the page says otherwise. */
export function defineElement(playground?: string): void {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(room + shell);
  const nearness = new IntersectionObserver(
    (entries) => {
      for (const { isIntersecting, target } of entries) {
        // A failure has been shown already.
        if (isIntersecting && target instanceof LoopScope) target.load().catch(() => undefined);
      }
    },
    { rootMargin: NEAR, scrollMargin: NEAR },
  );

  class LoopScope extends HTMLElement implements Omit<LoopScopeElement, keyof LoopScopeAttributes> {
    readonly #room = document.createElement('div');
    /** Stands in for the code block of an element that has only a `source`. */
    readonly #spare = document.createElement('pre');
    readonly #alert = document.createElement('p');
    readonly #changes = new MutationObserver(() => this.#refresh());
    #stage: Stage | undefined;
    /** The stage, for the markup as it is now. Undefined until it is asked for. */
    #opening: Promise<Stage> | undefined;

    constructor() {
      super();
      const root = this.attachShadow({ mode: 'open' });
      root.adoptedStyleSheets = [sheet];
      root.append(this.#room);
      this.#room.className = 'room';
      this.#room.append(document.createElement('slot'), this.#spare);
      this.#spare.hidden = true;
      this.#alert.role = 'alert';
      this.#changes.observe(this, {
        subtree: true,
        childList: true,
        characterData: true,
        attributeFilter: [...ATTRIBUTES, 'data-file', 'data-delay', 'data-status'],
      });
    }

    connectedCallback(): void {
      // What was set before the element was defined hides the property of its name.
      for (const name of [...ATTRIBUTES, 'step']) {
        if (!Object.hasOwn(this, name)) continue;
        const value: unknown = Reflect.get(this, name);
        Reflect.deleteProperty(this, name);
        Reflect.set(this, name, value);
      }
      this.#refresh();
      nearness.observe(this);
    }

    disconnectedCallback(): void {
      nearness.unobserve(this);
    }

    get step(): number {
      return this.#stage?.detail.step ?? 0;
    }

    set step(step: number) {
      this.seek(step).catch(() => undefined);
    }

    get stepCount(): number {
      return this.#stage?.detail.stepCount ?? 0;
    }

    get playing(): boolean {
      return this.#stage?.player?.playing ?? false;
    }

    async load(): Promise<void> {
      await this.#loadedStage();
    }

    async play(): Promise<void> {
      (await this.#loadedStage()).player?.play();
    }

    async pause(): Promise<void> {
      (await this.#loadedStage()).player?.pause();
    }

    async seek(moment: number | string): Promise<void> {
      await (await this.#loadedStage()).seek(String(moment));
    }

    async toLink(): Promise<string> {
      return (await this.#loadedStage()).toLink();
    }

    #refresh(): void {
      // A bare number means pixels, as on an iframe.
      const height = this.getAttribute('height')?.replace(/^[\d.]+$/, '$&px');
      this.#room.style.setProperty('--loopscope-height', height ?? null);
      this.#spare.textContent = this.getAttribute('source');
      this.#spare.hidden = !this.#spare.textContent || this.childElementCount > 0;
      if (!this.#opening) return;
      this.#opening = undefined;
      this.load().catch(() => undefined);
    }

    #loadedStage(): Promise<Stage> {
      if (this.#changes.takeRecords().length > 0) this.#refresh();
      return (this.#opening ??= this.#openStage());
    }

    async #openStage(): Promise<Stage> {
      nearness.unobserve(this);
      try {
        const { Stage } = await import('./stage.ts');
        if (!this.#stage) this.#room.after((this.#stage = new Stage(this, playground)));
        await this.#stage.open();
        this.#alert.remove();
        return this.#stage;
      } catch (error) {
        this.#complain(`Loopscope cannot run this example. ${(error as Error).message.replaceAll('`', '')}`);
        throw error;
      }
    }

    #complain(message: string): void {
      if (this.#alert.parentNode && this.#alert.textContent === message) return;
      this.#alert.textContent = message;
      this.shadowRoot?.append(this.#alert);
      this.dispatchEvent(new CustomEvent('loopscope-error', { bubbles: true, composed: true, detail: { message } }));
    }
  }

  for (const name of ATTRIBUTES) reflect(LoopScope.prototype, name);
  customElements.define('loop-scope', LoopScope);
}
