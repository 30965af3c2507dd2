// The caption of the step on show, and the controls that move through the run.
import { css, html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { iconButton } from '../icons.ts';
import type { Commands } from '../keys.ts';
import { TWO_COLUMNS } from '../panels.ts';
import type { Playback } from '../playback.ts';
import { count, sentence } from '../wording.ts';
import { paceChoices } from './menu.ts';

function captionOf({ moment, fault, remark }: Playback): string {
  if (!moment) return fault ? '' : 'Starting…';
  return remark ?? moment.step?.caption ?? 'Nothing ran.';
}

/** A layer of the slider's background: a tick under the middle of the thumb, when that stands `share` of the way along. */
const tickAt = (share: number) =>
  `linear-gradient(var(--task) 0 0) calc(6.5px + (100% - 13px) * ${share}) 50% / 3px 22px no-repeat`;

/** `isHeard` is whether a screen reader should speak the captions. `partings` are the steps at which orders part. */
export function transportView(
  commands: Commands,
  isHeard: boolean,
  partings: number[],
  viewButtons: unknown,
): TemplateResult {
  const { playback, isPresenting } = commands;
  const { moment, isPlaying } = playback;
  const steps = moment?.run.stepCount ?? 0;
  const index = moment?.index ?? 0;
  const [place, total] = [count(Math.min(index + 1, steps)), `of ${count(steps)}`];
  const shareOf = (step: number) => step / Math.max(1, steps - 1);
  const ticks = partings.map((step) => tickAt(shareOf(step))).join() || 'none';
  const marked = partings.map((step) => count(step + 1)).join(', ');
  return html`<div class="panel transport">
    <p class="caption" role="status" aria-live=${isHeard ? 'polite' : 'off'}>${sentence(captionOf(playback))}</p>
    <div class="moves">
      ${iconButton('start', 'Go to start', () => playback.seek(0), 'Home')}
      ${iconButton('back', 'Step back', () => playback.move(true), '←')}
      ${iconButton(isPlaying ? 'pause' : 'play', isPlaying ? 'Pause' : 'Play', () => playback.togglePlay(), 'Space')}
      ${iconButton('forward', 'Step forward', () => playback.move(false), '→')}
      ${iconButton('end', 'Go to end', () => playback.goToEnd(), 'End')}
      <input
        type="range"
        aria-label="Step"
        aria-valuetext="${place} ${total}"
        min="0"
        max=${Math.max(0, steps - 1)}
        title=${marked ? `The orders part at step ${marked}` : nothing}
        .style=${`--done: ${100 * shareOf(playback.sliderIndex)}%; --ticks: ${ticks}`}
        .value=${live(String(playback.sliderIndex))}
        @input=${(event: Event) => playback.seek((event.target as HTMLInputElement).valueAsNumber)}
      />
      <span class="position hint">${place} <span>${total}</span></span>
      ${paceChoices(playback)} ${iconButton('more', 'Controls and keys', commands.toggleMenu, '?')}
      ${isPresenting ? iconButton('shrink', 'End the presentation', commands.togglePresenting, 'Esc') : nothing}
    </div>
    <div class="tools">${viewButtons}<slot name="actions"></slot></div>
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
    display: grid;
    flex: none;
    grid-template: 'caption tools' 'moves moves' / minmax(0, 1fr) auto;
    column-gap: 10px;
    padding: 6px 10px 8px 14px;
    & .tools {
      display: flex;
      grid-area: tools;
      gap: 6px;
      align-items: center;
      justify-content: space-between;
      overflow-x: auto;
      scrollbar-width: none;
    }
    & .pace {
      margin-inline: 10px 4px;
    }
    & .caption {
      grid-area: caption;
      align-content: center;
      height: 44px;
      overflow: hidden;
      font-size: 15.5px;
      overflow-wrap: anywhere;
    }
    & .moves {
      display: flex;
      grid-area: moves;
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
      background:
        var(--ticks),
        linear-gradient(to right, var(--accent) var(--done), var(--line) 0) center / 100% 4px no-repeat;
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
  @container player (width < 900px) {
    .transport {
      grid-template: 'caption caption' 'moves tools' / minmax(290px, 1fr) auto;
      column-gap: 4px;
      & .pace {
        display: none;
      }
    }
  }
  @container player (width < 900px) or (height < 540px) {
    .transport {
      padding: 2px 6px 4px 8px;
      & .caption {
        height: 36px;
        font-size: 13.5px;
        line-height: 1.3;
      }
      & .moves button {
        width: 30px;
        height: 30px;
      }
      & .tools button {
        min-height: 26px;
        padding-inline: 6px;
        font-size: 12px;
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
  @container player (width < ${TWO_COLUMNS}px) {
    .transport {
      grid-template: 'caption' 'moves' 'tools' / minmax(0, 1fr);
      & .caption {
        height: 50px;
        font-size: 12.5px;
      }
    }
  }
`;
