// The caption of the step on show, and the controls that move through the run.
import { css, html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { iconButton } from '../icons.ts';
import type { Playback } from '../playback.ts';
import { count, sentence } from '../wording.ts';

export function transportView(playback: Playback, tools: unknown): TemplateResult {
  const { moment, isPlaying } = playback;
  const steps = moment?.run.stepCount ?? 0;
  const index = moment?.index ?? 0;
  const caption = moment ? (moment.step?.caption ?? 'Nothing ran.') : playback.fault ? '' : 'Starting…';
  const [place, total] = [count(Math.min(index + 1, steps)), `of ${count(steps)}`];
  return html`<div class="panel transport">
    <div class="told">
      <p class="caption" role="status">${sentence(caption)}</p>
      <div class="tools">${tools}<slot name="actions"></slot></div>
    </div>
    <div class="moves">
      ${iconButton('start', 'Go to start', () => playback.seek(0), 'Home')}
      ${iconButton('back', 'Step back', () => playback.stepBy(-1), '←')}
      ${iconButton(isPlaying ? 'pause' : 'play', isPlaying ? 'Pause' : 'Play', () => playback.togglePlay(), 'Space')}
      ${iconButton('forward', 'Step forward', () => playback.stepBy(1), '→')}
      ${iconButton('end', 'Go to end', () => playback.goToEnd(), 'End')}
      <input
        type="range"
        aria-label="Step"
        aria-valuetext="${place} ${total}"
        min="0"
        max=${Math.max(0, steps - 1)}
        .style=${`--done: ${(100 * playback.sliderIndex) / Math.max(1, steps - 1)}%`}
        .value=${live(String(playback.sliderIndex))}
        @input=${(event: Event) => playback.seek((event.target as HTMLInputElement).valueAsNumber)}
      />
      <span class="position hint">${place} <span>${total}</span></span>
    </div>
  </div>`;
}

const thumb = css`
  width: 16px;
  height: 16px;
  border: none;
  border-radius: 50%;
  background: var(--accent);
  box-shadow: var(--halo, none);
  appearance: none;
`;

export const transportStyles = css`
  .transport {
    padding: 6px 14px 8px;
    & :is(.told, .tools) {
      display: flex;
      gap: 6px;
      align-items: center;
    }
    & .caption {
      flex: 1;
      align-content: center;
      height: 44px;
      overflow: hidden;
      font-size: 15.5px;
      overflow-wrap: anywhere;
    }
    & .moves {
      display: flex;
      gap: 2px;
      align-items: center;
    }
    & .moves button {
      width: 36px;
      height: 36px;
      border-radius: 50%;
      color: var(--text);
    }
    & .moves button:is(.play, .pause) {
      margin-inline: 2px;
      background: var(--accent);
      color: var(--surface);
      outline-offset: 2px;
      & svg {
        fill: currentColor;
      }
      &:hover {
        background: color-mix(in srgb, var(--accent) 85%, var(--text));
      }
    }
    & input {
      flex: 1;
      min-width: 0;
      height: 28px;
      margin: 0 10px;
      outline: none;
      background: linear-gradient(to right, var(--accent) var(--done), var(--line) 0) center / 100% 4px no-repeat;
      cursor: pointer;
      appearance: none;
      &:focus-visible {
        --halo: 0 0 0 2px var(--surface), 0 0 0 4px var(--accent);
      }
    }
    & .position {
      min-width: 5.2em;
      font-variant-numeric: tabular-nums;
      text-align: right;
      white-space: nowrap;
    }
  }
  input::-webkit-slider-thumb {
    ${thumb}
  }
  input::-moz-range-thumb {
    ${thumb}
  }
  @container (width < 700px) or (height < 540px) {
    .transport {
      padding: 2px 8px 4px;
      & .caption {
        height: 50px;
        font-size: 12.5px;
        line-height: 1.3;
      }
      & .moves button {
        width: 32px;
        height: 32px;
      }
      & input {
        margin-inline: 4px;
      }
      & .position {
        display: grid;
        min-width: 0;
        font-size: 11px;
        line-height: 1.2;
      }
    }
  }
  @container (width >= 700px) and (height < 540px) {
    .transport .caption {
      height: 34px;
    }
  }
`;
