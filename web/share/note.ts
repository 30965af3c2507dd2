// The note that comes with a link or an embed. Anyone can have written it, so it is plain text and says that it is a note.
import { css, html, type TemplateResult } from 'lit';

export function noteView(note: string, actions?: TemplateResult): TemplateResult {
  return html`<div class="notice note" role="note">
    <p tabindex=${note.length > 120 || note.includes('\n') ? 0 : -1}><strong>Note</strong> <span>${note}</span></p>
    ${actions}
  </div>`;
}

export const noteStyles = css`
  .notice.note {
    --hue: var(--accent);
    flex: none;
    flex-wrap: nowrap;
    & p {
      max-height: 4.2em;
      overflow: auto;
    }
    & span {
      white-space: pre-wrap;
    }
  }
`;
