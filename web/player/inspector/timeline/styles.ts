// The look of the Timeline view. A saved picture takes its look from here too.
import { css } from 'lit';

export const timelineStyles = css`
  .toolbar {
    display: flex;
    flex: none;
    gap: 4px;
    align-items: center;
    padding: 0 var(--inset) 2px;
    & .hint {
      flex: 1;
      padding-left: 4px;
      font-size: 11px;
      line-height: 12px;
    }
    & button {
      min-width: 26px;
      min-height: 24px;
      padding: 0 7px;
      font-size: 12px;
    }
  }
  .scales {
    display: flex;
    margin-right: auto;
    border-radius: 7px;
    background: var(--sunken);
    & [aria-pressed='false'] {
      border-color: transparent;
      background: none;
      color: var(--muted);
    }
  }
  .pans {
    position: relative;
    z-index: 2;
    & button.icon {
      position: absolute;
      top: 1px;
      width: 24px;
      min-height: 24px;
      border-color: var(--accent);
      border-radius: 50%;
      color: var(--accent);
    }
    & .back {
      left: 45px;
    }
    & .forward {
      right: 3px;
    }
  }
  .scroller {
    flex: 1;
    min-height: 0;
    overflow: auto;
  }
  .canvas {
    cursor: col-resize;
    touch-action: pan-x pan-y;
    user-select: none;
    & > * {
      position: sticky;
      left: 0;
      display: block;
      width: var(--width);
    }
  }
  .ruler {
    z-index: 1;
    height: 26px;
    margin-bottom: -26px;
    border-radius: 5px;
    touch-action: none;
  }
  .footer {
    display: flex;
    flex: none;
    align-items: center;
    padding: 1px var(--inset);
    border-top: 1px solid var(--line);
  }
  .description {
    flex: 1;
    align-content: center;
    height: 2lh;
    overflow: hidden;
    font-size: 12px;
    line-height: 1.35;
  }
  @container (width < 560px) {
    .toolbar .hint {
      display: none;
    }
  }
  @container (height < 260px) {
    .description {
      height: 24px;
      text-overflow: ellipsis;
      white-space: nowrap;
    }
  }
  .picture {
    fill: none;
    font: 11px var(--sans);
    font-variant-ligatures: none;
    & text {
      fill: var(--text);
    }
    /* A halo keeps the lines out of the letters. */
    & :is(.wait, .printed) text {
      stroke: var(--surface);
      stroke-width: 3;
      stroke-linejoin: round;
      paint-order: stroke;
    }
    & :is(.row, .time, .note, .phase text, .ahead text) {
      fill: var(--muted);
    }
    & :is(.time, .note, .phase text, .wait text) {
      font-size: 10.5px;
    }
    & :is(.span, .printed) text {
      font-family: var(--mono);
    }
    & .agent {
      font-size: 12px;
      font-weight: 600;
    }
    & [data-step] {
      cursor: pointer;
    }
  }
  .backdrop {
    fill: var(--surface);
  }
  .grid {
    stroke: var(--line);
  }
  .axis {
    stroke: var(--muted);
    stroke-linejoin: round;
  }
  .squeeze {
    fill: color-mix(in srgb, var(--sunken) 65%, var(--surface));
  }
  .phase rect {
    fill: color-mix(in srgb, var(--muted) 13%, var(--surface));
    stroke: var(--surface);
  }
  .span {
    --hue: var(--task);
    &.microtask {
      --hue: var(--microtask);
    }
    &.tick {
      --hue: var(--tick);
    }
    &.render {
      --hue: var(--frame);
    }
    & rect {
      fill: color-mix(in srgb, var(--hue) 17%, var(--surface));
      stroke: var(--hue);
    }
    &.ahead rect {
      fill: var(--surface);
      stroke: color-mix(in srgb, var(--hue) 60%, var(--surface));
    }
    &:is(.current, :hover) rect {
      stroke-width: 2;
    }
  }
  .wait {
    & :is(circle, .end, text) {
      fill: var(--waiting);
    }
    & .end {
      stroke: var(--waiting);
    }
    & .end.is-late {
      stroke: var(--danger);
    }
    & .on-time {
      stroke: var(--waiting);
      stroke-dasharray: 3 2;
      stroke-width: 1.5;
    }
    & .late {
      stroke: var(--danger);
      stroke-width: 3;
    }
    & .is-late {
      fill: var(--danger);
    }
  }
  .printed {
    & circle {
      fill: var(--text);
    }
    &.ahead circle {
      fill: var(--surface);
      stroke: var(--muted);
    }
  }
  .playhead {
    fill: var(--accent);
    stroke: var(--accent);
    stroke-width: 1.5;
    stroke-linejoin: round;
    pointer-events: none;
  }
`;
