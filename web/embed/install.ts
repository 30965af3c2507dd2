// Puts embeds to work on a page.
import { defineElement } from './element.ts';
import { upgradeMarkedBlocks } from './marked-blocks.ts';

/** Does nothing on a server, or a second time. */
export function install(playground?: string): void {
  if (typeof customElements === 'undefined' || typeof IntersectionObserver === 'undefined') return;
  if (customElements.get('loop-scope')) return;
  defineElement(playground);
  upgradeMarkedBlocks();
}
