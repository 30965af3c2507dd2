// Keeps the address of "Open in playground" up with the player, without packing a link for every step that goes by.
import type { ReactiveControllerHost } from 'lit';

const QUIET = 250;

export class PlaygroundLink {
  href: string | undefined;

  readonly #host: ReactiveControllerHost;
  readonly #write: () => Promise<string>;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #changes = 0;
  /** The number of changes that `href` takes in. */
  #written = -1;

  constructor(host: ReactiveControllerHost, write: () => Promise<string>) {
    this.#host = host;
    this.#write = write;
  }

  invalidate(): void {
    this.#changes++;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => void this.#refresh(), QUIET);
  }

  /** Holds back a click that came before the address was ready. */
  async follow(event: Event): Promise<void> {
    if (this.#written === this.#changes) return;
    event.preventDefault();
    await this.#refresh();
    if (this.href) open(this.href, '_blank', 'noopener');
  }

  async #refresh(): Promise<void> {
    const changes = this.#changes;
    // A state that is too large for a link has none.
    const href = await this.#write().catch(() => undefined);
    if (changes < this.#written) return;
    this.href = href;
    this.#written = changes;
    this.#host.requestUpdate();
  }
}
