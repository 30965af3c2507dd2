// Gives a player inside a question the height that its code needs at the width that it has.
import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { compactHeight, type Panel } from '../player/panels.ts';
import '../player/player.ts';

export class PlayerBox implements ReactiveController {
  readonly #host: ReactiveControllerHost & HTMLElement;
  readonly #observer = new ResizeObserver(() => this.#onResize());
  #width = 0;

  constructor(host: ReactiveControllerHost & HTMLElement) {
    this.#host = host;
    host.addController(this);
  }

  hostConnected(): void {
    this.#observer.observe(this.#host);
  }

  hostDisconnected(): void {
    this.#observer.disconnect();
  }

  /** For the `style` property. The site's policy allows no attribute of that name. */
  styleFor(source: string, panels?: readonly Panel[], leastLines = 0): string {
    this.#width ||= this.#host.clientWidth;
    const lines = Math.max(source.trimEnd().split('\n').length, leastLines);
    return `height: ${compactHeight(lines, this.#width, panels)}px`;
  }

  #onResize(): void {
    if (this.#host.clientWidth === this.#width) return;
    this.#width = this.#host.clientWidth;
    // Growing inside the observer's own callback would be reported as an error.
    requestAnimationFrame(() => this.#host.requestUpdate());
  }
}
