// The parts that the panels share: a titled box, and the card of a frame or a job.
import { css, html, nothing, type TemplateResult } from 'lit';
import { count } from '../wording.ts';

export function heading(title: string, size = 0): TemplateResult {
  return html`<h2>${title}${size > 0 ? html` <span class="size">${count(size)}</span>` : nothing}</h2>`;
}

export function cardText(label: string, detail: string | TemplateResult): TemplateResult {
  return html`<code title=${label}>${label}</code> <small>${detail}</small>`;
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
  .card {
    display: flex;
    flex: none;
    min-width: 0;
    padding: 4px 9px;
    border: 1px solid color-mix(in srgb, var(--hue) 35%, var(--surface));
    border-radius: 7px;
    background: color-mix(in srgb, var(--hue) 9%, var(--surface));
    white-space: nowrap;
    & > * {
      overflow: hidden;
      text-overflow: ellipsis;
    }
    & code {
      font-size: 12.5px;
    }
    & small {
      color: var(--hue);
      font-size: 11px;
    }
    &.current {
      border-color: var(--hue);
      box-shadow: inset 0 0 0 1px var(--hue);
      animation: arrive 0.25s ease-out;
    }
  }
  @keyframes arrive {
    from {
      translate: var(--arrive-from);
    }
  }
  @container (width < 700px) or (height < 540px) {
    h2 {
      height: 22px;
      padding-inline: 8px;
      font-size: 11.5px;
    }
    .card {
      padding: 1px 6px;
      border-radius: 5px;
      & code {
        font-size: 11.5px;
      }
    }
  }
`;
