// The titled box that every panel is.
import { css, html, nothing, type TemplateResult } from 'lit';
import { count } from '../wording.ts';

export function heading(title: string, size = 0): TemplateResult {
  return html`<h2>${title}${size > 0 ? html` <span class="size">${count(size)}</span>` : nothing}</h2>`;
}

export const panelStyles = css`
  .panel {
    position: relative;
    display: flex;
    flex-direction: column;
    min-width: 0;
    min-height: 0;
    overflow: hidden;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--surface);
  }
  h2 {
    display: flex;
    flex: none;
    gap: 7px;
    align-items: center;
    height: 34px;
    padding-inline: 12px;
    font-size: 12.5px;
    font-weight: 600;
    white-space: nowrap;
    &::before {
      flex: none;
      width: 8px;
      height: 8px;
      border-radius: 3px;
      background: var(--hue, var(--muted));
      content: '';
    }
  }
  .size {
    padding-inline: 6px;
    border-radius: 9px;
    background: var(--sunken);
    color: var(--muted);
    font-size: 11px;
    font-variant-numeric: tabular-nums;
  }
  .title {
    display: flex;
    align-items: center;
    padding-right: 3px;
    & h2 {
      flex: 1;
    }
  }
  @container player (width < 700px) or (height < 540px) {
    h2 {
      height: 22px;
      padding-inline: 8px;
      font-size: 11.5px;
    }
  }
`;
