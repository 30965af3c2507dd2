// The look of the Why view: the answer, a line of causes, and a card for each wait.
import { css } from 'lit';

export const whyStyles = css`
  .subject {
    display: flex;
    gap: 6px;
    align-items: center;
    justify-content: space-between;
    min-height: 24px;
    white-space: nowrap;
    & h3 {
      overflow: hidden;
      font-size: 12px;
      text-overflow: ellipsis;
    }
    & code {
      padding: 1px 4px;
      border-radius: 4px;
      background: var(--sunken);
      color: var(--text);
    }
  }
  .summary {
    margin: 2px 0 10px;
    padding: 7px 10px;
    border-radius: 7px;
    background: color-mix(in srgb, var(--accent) 9%, var(--surface));
    font-size: 1.08em;
    overflow-wrap: anywhere;
  }
  .parts {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(270px, 100%), 1fr));
    gap: 10px 14px;
    & h3 {
      margin-bottom: 4px;
    }
  }
  .step-link {
    display: flex;
    gap: 8px;
    align-items: baseline;
    justify-content: space-between;
    width: 100%;
    & small {
      flex: none;
      color: var(--muted);
      font-size: 11px;
      font-variant-numeric: tabular-nums;
    }
  }
  .causes li {
    position: relative;
    padding-left: 16px;
    &::before {
      position: absolute;
      top: 14px;
      bottom: -14px;
      left: 4px;
      border-left: 2px solid color-mix(in srgb, var(--accent) 35%, var(--surface));
      content: '';
    }
    &::after {
      position: absolute;
      top: 8px;
      left: 0;
      width: 10px;
      height: 10px;
      border: 2px solid var(--accent);
      border-radius: 50%;
      background: var(--surface);
      content: '';
    }
    &:last-child::before,
    &.gap::after {
      content: none;
    }
    &:last-child::after {
      background: var(--accent);
    }
    &.gap {
      padding: 6px 0 6px 22px;
      &::before {
        border-left-style: dotted;
      }
    }
  }
  .waits {
    display: grid;
    gap: 6px;
    & li {
      min-width: 0;
      padding: 2px 2px 6px;
      border: 1px solid var(--line);
      border-radius: 8px;
    }
  }
  .rule {
    padding-inline: 6px;
    color: var(--muted);
    font-size: 12px;
    & strong {
      font-weight: 600;
    }
    & a {
      color: var(--accent);
    }
  }
`;
