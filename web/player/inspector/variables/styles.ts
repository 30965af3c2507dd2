// The look of the Variables view: a row of frames, over the scopes on the left and the heap on the right.
import { css } from 'lit';

export const variablesStyles = css`
  .bar,
  .frames {
    display: flex;
    gap: 4px;
    align-items: center;
    white-space: nowrap;
  }
  .bar {
    flex: none;
    padding: 0 var(--inset) 6px;
  }
  .frames {
    flex: 1;
    min-width: 0;
    min-height: 26px;
    overflow-x: auto;
  }
  .frame {
    flex: none;
    max-width: 240px;
    min-height: 26px;
    padding: 0 8px;
    overflow: hidden;
    font-size: inherit;
    font-weight: 400;
    text-overflow: ellipsis;
    &.parked {
      border-style: dashed;
    }
    &[aria-pressed='true'] {
      border-color: var(--frame);
      background: color-mix(in srgb, var(--frame) 9%, var(--surface));
      box-shadow: inset 0 0 0 1px var(--frame);
      font-weight: 600;
    }
  }
  small {
    color: var(--muted);
    font-size: 10.5px;
    font-weight: 400;
  }
  .memory {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 360px);
    align-items: start;
    max-width: 900px;
    &:has(.heap) {
      grid-template-columns: minmax(0, min(40%, 340px)) minmax(0, 1fr);
      column-gap: clamp(24px, 11cqw, 110px);
    }
  }
  .scopes,
  .heap > ul {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 6px;
  }
  .scope {
    padding-block: 2px;
    border: 1px solid var(--line);
    border-radius: 8px;
    & > h3 {
      padding: 2px 8px 0;
      overflow-wrap: anywhere;
    }
  }
  .heap h3 {
    padding-block: 0 1px;
  }
  .slot {
    position: relative;
    display: flex;
    gap: 8px;
    align-items: center;
    justify-content: space-between;
    min-height: 24px;
    padding-inline: 8px;
    border-radius: 5px;
    &.pointed {
      background: color-mix(in srgb, var(--accent) 9%, var(--surface));
    }
    &.internal .name {
      color: var(--muted);
    }
    & > .value {
      min-width: 0;
      text-align: right;
    }
  }
  .name {
    flex: none;
    max-width: 60%;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
    &:has(~ .anchor) {
      max-width: calc(100% - 12px);
    }
  }
  .value {
    overflow-wrap: anywhere;
    &.string {
      color: var(--waiting);
    }
    &:is(.number, .bigint, .boolean) {
      color: var(--task);
    }
    &:is(.undefined, .null) {
      color: var(--muted);
    }
  }
  .dead {
    --hue: var(--danger);
    border-style: dashed;
  }
  .anchor {
    color: var(--muted);
    &.shared {
      color: var(--microtask);
    }
    &.pointed {
      color: var(--accent);
      stroke-width: 2.5;
    }
  }
  span.anchor {
    flex: none;
    width: 8px;
    height: 8px;
    border-radius: 50%;
    background: currentColor;
  }
  .arrows {
    position: absolute;
    width: 100%;
    height: 100%;
    fill: none;
    stroke-width: 1.5;
    stroke-linecap: round;
    stroke-linejoin: round;
    pointer-events: none;
    & path {
      stroke: currentColor;
    }
  }
  .card {
    border: 1px solid var(--line);
    border-radius: 8px;
    &.shared {
      border-color: var(--microtask);
    }
    &.pointed {
      border-color: var(--accent);
      box-shadow: 0 0 0 1px var(--accent);
    }
    & > .opener {
      width: 100%;
      min-height: 26px;
      padding-inline: 8px;
    }
  }
  .opener {
    position: relative;
    display: flex;
    gap: 7px;
    align-items: center;
    min-width: 24px;
    min-height: 24px;
    padding: 0 2px;
    border: none;
    background: none;
    font: inherit;
    & .value {
      overflow: hidden;
      text-overflow: ellipsis;
    }
    &::before {
      flex: none;
      width: 6px;
      height: 6px;
      border: solid var(--muted);
      border-width: 0 1.5px 1.5px 0;
      content: '';
      rotate: -45deg;
    }
    &[aria-expanded='true']::before {
      rotate: 45deg;
    }
  }
  .contents {
    margin: 0 0 3px 10px;
    border-left: 1px solid var(--line);
    & .slot {
      justify-content: start;
      padding-right: 2px;
    }
    & .slot > .value {
      text-align: left;
    }
  }
  :is(.contents, .scope) > .hint,
  p.same {
    padding: 0 8px 3px;
    font-size: 11px;
  }
  .same {
    min-width: 0;
    color: var(--microtask);
    font-size: 11.5px;
    overflow-wrap: anywhere;
  }
  @container (width < 480px) {
    .memory:has(.heap) .name small {
      display: none;
    }
  }
`;
