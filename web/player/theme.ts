// The colours, type and plain controls that every element shares.
import { css } from 'lit';

/** Light or dark follows the `color-scheme` that the element inherits. */
export const tokens = css`
  :host {
    --backdrop: var(--loopscope-backdrop, light-dark(#f2f3f7, #0d0f15));
    --surface: var(--loopscope-surface, light-dark(#ffffff, #171a23));
    --text: var(--loopscope-text, light-dark(#1b1e2b, #e7e9f2));
    --accent: var(--loopscope-accent, light-dark(#4f46e5, #a5b0ff));
    --sans: var(--loopscope-font, Inter, system-ui, sans-serif);
    --mono: var(--loopscope-code-font, 'JetBrains Mono', ui-monospace, Menlo, Consolas, monospace);
    --muted: light-dark(#585e73, #a0a6bb);
    --line: light-dark(#dfe1ea, #2a2f3e);
    --sunken: light-dark(#f2f3f7, #212532);
    --frame: light-dark(#1d55c9, #8db8ff);
    --microtask: light-dark(#7c2fd6, #cba6ff);
    --tick: light-dark(#b81a6c, #ff9ccb);
    --task: light-dark(#974a00, #fbbd66);
    --waiting: light-dark(#086a62, #62d9c8);
    --danger: light-dark(#b91f28, #ff9d9d);
    --mark: light-dark(#ffe9a3, #4a3e12);
    --pointed: light-dark(#e4e3ff, #2b2f5c);
    --gap: 10px;
    --radius: 10px;
    color: var(--text);
    font: 14px / 1.4 var(--sans);
  }
`;

export const controls = css`
  *,
  ::before,
  ::after {
    box-sizing: border-box;
    scrollbar-width: thin;
  }
  h1,
  h2,
  p,
  ol,
  ul,
  pre {
    margin: 0;
    padding: 0;
    font: inherit;
    list-style: none;
  }
  code,
  pre,
  textarea {
    font-family: var(--mono);
    font-variant-ligatures: none;
  }
  :focus-visible {
    outline: 2px solid var(--accent);
    outline-offset: -2px;
  }
  button,
  select,
  input:not([type='range']),
  textarea {
    min-height: 28px;
    padding: 3px 10px;
    border: 1px solid var(--line);
    border-radius: 7px;
    background: var(--surface);
    color: inherit;
    font-size: 13px;
  }
  button,
  select {
    font-family: inherit;
    font-weight: 500;
    white-space: nowrap;
    cursor: pointer;
  }
  input {
    font-family: inherit;
  }
  select {
    padding-inline: 6px;
  }
  button:hover {
    background: var(--sunken);
  }
  button.icon {
    display: grid;
    flex: none;
    place-items: center;
    width: 28px;
    padding: 0;
    border-color: transparent;
    color: var(--muted);
  }
  svg.icon {
    width: 16px;
    height: 16px;
    fill: none;
    stroke: currentColor;
    stroke-width: 1.7;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .hint {
    color: var(--muted);
    font-size: 12px;
  }
  .unseen {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
    white-space: nowrap;
  }
  .notice {
    display: flex;
    flex-wrap: wrap;
    gap: 6px 12px;
    align-items: center;
    padding: 8px 12px;
    border-left: 3px solid var(--hue);
    background: color-mix(in srgb, var(--hue) 9%, var(--surface));
    font-size: 13px;
    overflow-wrap: anywhere;
    & p {
      flex: 1 1 240px;
    }
    & strong {
      color: var(--hue);
      font-weight: 600;
    }
  }
  p code {
    padding: 1px 4px;
    border-radius: 4px;
    background: color-mix(in srgb, var(--text) 8%, transparent);
    font-size: 0.92em;
  }
  @media (prefers-reduced-motion: reduce) {
    * {
      animation-duration: 0s !important;
      transition-duration: 0s !important;
    }
  }
`;
