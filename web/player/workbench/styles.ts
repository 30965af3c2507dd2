// The look of the workbench: a bar of tabs and switches over one sheet.
import { css } from 'lit';

export const workbenchStyles = css`
  :host {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
  }
  .bar {
    display: flex;
    flex: none;
    gap: 6px;
    align-items: center;
    height: 42px;
    padding-inline: 6px;
    border-bottom: 1px solid var(--line);
  }
  .tabs {
    display: flex;
    flex: 1;
    align-items: center;
    align-self: stretch;
    overflow-x: auto;
    & .tab {
      align-self: stretch;
      border: none;
      border-radius: 0;
      background: none;
      color: var(--muted);
      &:hover,
      &[aria-pressed='true'] {
        color: var(--text);
      }
      &[aria-pressed='true'] {
        box-shadow: inset 0 -2px var(--accent);
      }
    }
    & input {
      width: 120px;
    }
  }
  .bar > p {
    padding-right: 8px;
  }
  loopscope-editor,
  loopscope-listing,
  .sheet {
    flex: 1;
    min-height: 0;
    overflow: auto;
  }
  .sheet > fieldset {
    min-width: 0;
    margin: 0;
    padding: 0;
    border: none;
  }
  .form {
    display: grid;
    gap: 10px;
    align-content: start;
    padding: 10px 12px;
  }
  @container (width < 1000px) or (height < 540px) {
    .bar {
      gap: 4px;
      height: 34px;
      padding-inline: 2px 3px;
      & :is(.tab, label, select) {
        padding-inline: 5px;
        font-size: 12px;
      }
      & select {
        padding-inline: 5px;
        font-size: 11px;
        appearance: none;
        field-sizing: content;
      }
    }
  }
`;
