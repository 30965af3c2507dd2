// The look that quizzes, exercises and the teacher's page share.
import { css } from 'lit';
import { controls, tokens } from '../player/theme.ts';

const practice = css`
  :host {
    --good: light-dark(#0b6e3a, #7ddba3);
    display: block;
    font-size: 15px;
  }
  .stack {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 10px;
    align-content: start;
  }
  .card {
    padding: clamp(8px, 2.5vw, 14px);
    border: 1px solid var(--line);
    border-radius: 12px;
    overflow-wrap: anywhere;
    background: var(--surface);
  }
  .columns {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(240px, 100%), 1fr));
    gap: 10px 16px;
  }
  .row {
    display: flex;
    flex-wrap: wrap;
    gap: 8px;
    align-items: center;
  }
  h2,
  .title {
    font-weight: 600;
    overflow-wrap: anywhere;
  }
  h2 {
    font-size: 17px;
  }
  .hint {
    font-size: 13px;
    font-weight: 400;
  }
  .prose {
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }
  button:not(.icon),
  select,
  input:not([type='range']) {
    min-height: 36px;
    padding-inline: 14px;
    font-size: 14px;
  }
  button.primary {
    border-color: transparent;
    background: var(--accent);
    color: var(--surface);
    outline-offset: 2px;
  }
  button[aria-disabled='true'] {
    opacity: 0.35;
    cursor: default;
  }
  label.field {
    display: grid;
    flex: 1 1 180px;
    gap: 4px;
    font-weight: 600;
    & > :is(input, textarea, select) {
      width: 100%;
      font-weight: 400;
      resize: vertical;
    }
  }
  pre.printed {
    max-height: 20em;
    padding: 8px 12px;
    overflow: auto;
    border-left: 3px solid var(--muted);
    background: var(--sunken);
    font: 14px / 1.55 var(--mono);
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }
  .notice {
    --hue: var(--danger);
    font-size: 14px;
    &.right {
      --hue: var(--good);
    }
  }
  /* A live region has to be there before it speaks, and must take no room until then. */
  [role='status']:not(:has(*)) {
    margin-top: -10px;
  }
  loopscope-player {
    max-height: max(520px, 100svh - 16px);
    overflow: hidden;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--backdrop);
  }
  a {
    color: var(--accent);
  }
`;

export const practiceStyles = [tokens, controls, practice];
