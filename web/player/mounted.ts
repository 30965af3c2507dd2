// Loads the on-demand parts of one player, and keeps each part's element, with its state, while it is out of sight.
import { html, nothing, type ReactiveControllerHost } from 'lit';
import type { ViewContext, ViewElement } from './context.ts';
import type { Mount } from './mounts.ts';

export class Mounted {
  readonly #host: ReactiveControllerHost;
  readonly #parts = new Map<Mount, ViewElement | 'loading' | 'failed'>();

  constructor(host: ReactiveControllerHost) {
    this.#host = host;
  }

  draw(mount: Mount, context: ViewContext): unknown {
    const part = this.#parts.get(mount);
    if (part === undefined) void this.#load(mount);
    if (part === 'failed')
      return html`<p class="hint" role="alert">This part could not be loaded. Reload the page.</p>`;
    if (typeof part !== 'object') return nothing;
    part.context = context;
    return part;
  }

  async #load(mount: Mount): Promise<void> {
    this.#parts.set(mount, 'loading');
    const Part = await mount.load().catch(() => undefined);
    this.#parts.set(mount, Part ? new Part() : 'failed');
    this.#host.requestUpdate();
  }
}
