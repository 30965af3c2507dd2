// Buttons that show a picture in place of their name.
import { html, type TemplateResult } from 'lit';

const PATHS = {
  start: 'M3.5 3v10M12.5 3.5v9L6 8z',
  back: 'M10 3 5 8l5 5',
  play: 'M5 3v10l8-5z',
  pause: 'M4.5 3.5H6v9H4.5zM10 3.5h1.5v9H10z',
  forward: 'm6 3 5 5-5 5',
  end: 'M12.5 3v10M3.5 3.5v9L10 8z',
  add: 'M8 3.5v9M3.5 8h9',
  enlarge: 'M9.5 3H13v3.5M6.5 13H3V9.5M13 3 9.5 6.5M3 13l3.5-3.5',
  shrink: 'M13 6.5H9.5V3M3 9.5h3.5V13M13 3 9.5 6.5M3 13l3.5-3.5',
  more: 'M2.5 5h5m3 0h3m-11 6h3m3 0h5M9 3.3a1.7 1.7 0 1 0 .01 0M7 9.3a1.7 1.7 0 1 0 .01 0',
  undo: 'M6 3 3 6l3 3M3 6h6.5a3.5 3.5 0 0 1 0 7H7',
  remove: 'm4.5 4.5 7 7m0-7-7 7',
};

export function iconButton(icon: keyof typeof PATHS, name: string, action: () => void, key?: string): TemplateResult {
  const title = key ? `${name} (${key})` : name;
  return html`<button type="button" class="icon ${icon}" aria-label=${name} title=${title} @click=${action}>
    <svg class="icon" viewBox="0 0 16 16" aria-hidden="true"><path d=${PATHS[icon]} /></svg>
  </button>`;
}
