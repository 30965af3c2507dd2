// The look of the Promises view: a box for each chain, with its rails on the left.
import { css } from 'lit';

export const promisesStyles = css`
  .chain {
    max-width: 900px;
    margin-block: 2px 6px;
    overflow: hidden;
    border: 1px solid var(--line);
    border-radius: 8px;
  }
  li {
    position: relative;
    padding-left: calc(var(--rails) + 8px);

    &.pending {
      --hue: var(--muted);
    }
    &.fulfilled {
      --hue: var(--waiting);
    }
    &.rejected {
      --hue: var(--danger);
    }
    &.stuck {
      --hue: var(--task);
    }
    &:is(.unhandled, .stuck) {
      background: color-mix(in srgb, var(--hue) 7%, var(--surface));
      box-shadow: inset 3px 0 var(--hue);
    }
  }
  .rails {
    position: absolute;
    left: 8px;
    width: var(--rails);
    height: 100%;
    fill: none;
    stroke: color-mix(in srgb, var(--muted) 60%, var(--surface));
    stroke-width: 2;
  }
  .node {
    & circle {
      fill: var(--hue);
      stroke: var(--hue);
    }
    & path {
      stroke: var(--surface);
      stroke-width: 1.7;
      stroke-linecap: round;
      stroke-linejoin: round;
    }
  }
  .pending .node circle {
    fill: var(--surface);
  }
  .stuck .node circle {
    stroke-dasharray: 3 1.7;
  }
  .promise {
    display: flex;
    flex-wrap: wrap;
    align-items: start;
    padding: 1px 2px;
    line-height: 18px;
  }
  .identity {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    overflow-wrap: anywhere;
    & .step-link {
      font-weight: 600;
    }
    & .hint {
      padding-inline: 6px;
      font-size: 11.5px;
    }
  }
  .outcome {
    min-width: 0;
    margin-left: auto;
    &,
    & .step-link {
      display: flex;
      flex-direction: row-reverse;
      gap: 6px;
      align-items: center;
      min-height: 28px;
    }
    & > .badge {
      margin-right: 6px;
    }
  }
  .value:empty {
    display: none;
  }
  .value {
    display: -webkit-box;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
  }
  .warning,
  .reactions {
    width: 100%;
    padding: 0 6px 5px;
  }
  .warning {
    color: var(--hue);
    font-size: 12px;
  }
  .reactions {
    display: flex;
    flex-wrap: wrap;
    gap: 3px 6px;
    align-items: center;
  }
  .reaction {
    max-width: min(100%, 260px);
    min-height: 24px;
    padding: 0 7px;
    overflow: hidden;
    border: 1px dashed color-mix(in srgb, var(--waiting) 60%, var(--surface));
    font-size: 12px;
    font-weight: 400;
    text-overflow: ellipsis;
    & small {
      color: var(--waiting);
      font-size: 11px;
    }
  }
`;
