// The waiting lists and the queues: a lane for each that the run uses, with the next job on the left.
import { css, html, nothing, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import type { Job, ListInfo, Step, WaitingJob } from 'loopscope';
import { count, milliseconds } from '../wording.ts';
import { cardText, heading } from './panel.ts';

/** Shown even before there is a run. */
const MICROTASKS: ListInfo = { name: 'microtask', title: 'Microtask queue', kind: 'queue', used: true };

function hueOf({ name, kind }: ListInfo): string {
  if (kind === 'waiting') return 'waiting';
  if (name === MICROTASKS.name) return 'microtask';
  return /tick/i.test(name) ? 'tick' : 'task';
}

function jobsIn({ name, kind }: ListInfo, step: Step | undefined): (Job | WaitingJob)[] {
  return (kind === 'queue' ? step?.queues[name] : step?.waiting.filter(({ list }) => list === name)) ?? [];
}

function jobCard(job: Job & { due?: number }, isMoving: boolean): TemplateResult {
  const reason = job.due === undefined ? job.origin : `due at ${milliseconds(job.due)}`;
  const line = job.line > 0 ? html`<span class="line">${reason && ' · '}line ${job.line}</span>` : nothing;
  return html`<li class="card ${isMoving ? 'current' : ''} ${job.due === undefined ? '' : 'timed'}">
    ${cardText(job.label, html`${reason}${line}`)}
  </li>`;
}

function lane(list: ListInfo, step: Step | undefined): TemplateResult {
  const jobs = jobsIn(list, step);
  const size = step?.counts.lists[list.name] ?? 0;
  return html`<section class="panel lane ${hueOf(list)} ${size === 0 ? 'empty' : ''}" aria-label=${list.title}>
    ${heading(list.title, size)}
    <div class="jobs" tabindex=${size > 0 ? 0 : nothing}>
      <ol>
        ${repeat(
          jobs,
          (job) => job.id,
          (job) => jobCard(job, job.id === step?.job),
        )}
      </ol>
      ${size > jobs.length ? html`<p class="hint">${count(size - jobs.length)} more</p>` : nothing}
      ${size === 0 ? html`<p class="hint">Empty</p>` : nothing}
    </div>
  </section>`;
}

export function listsView(lists: ListInfo[], step: Step | undefined): TemplateResult {
  const others = lists.filter(({ name, used }) => used && name !== MICROTASKS.name);
  // From the top: what runs soonest after the stack has emptied.
  const order = ['tick', 'microtask', 'task', 'waiting'];
  const shown = [MICROTASKS, ...others].sort((a, b) => order.indexOf(hueOf(a)) - order.indexOf(hueOf(b)));
  return html`<div class="lanes" tabindex="0" role="group" aria-label="Queues and waiting jobs">
    ${shown.map((list) => lane(list, step))}
  </div>`;
}

export const listsStyles = css`
  .lanes {
    display: flex;
    flex-direction: column;
    gap: calc(var(--gap) / 2);
    min-width: 0;
    min-height: 0;
    overflow: auto;
  }
  .lane {
    --arrive-from: 16px 0;
    flex: 0 0 62px;
    flex-direction: row;
    align-items: center;
    /* Where the lanes do not all fit, the empty ones give way. */
    &.empty {
      flex-shrink: 1;
      min-height: 24px;
    }
    &.microtask {
      --hue: var(--microtask);
    }
    &.tick {
      --hue: var(--tick);
    }
    &.task {
      --hue: var(--task);
    }
    &.waiting {
      --hue: var(--waiting);
      border-style: dashed;
    }
    & h2 {
      width: 200px;
      padding-right: 4px;
      line-height: 1.2;
      white-space: normal;
    }
    & .jobs {
      display: flex;
      flex: 1;
      align-items: center;
      align-self: stretch;
      min-width: 0;
      overflow: auto hidden;
      white-space: nowrap;
    }
    & ol {
      display: flex;
    }
    & .card {
      flex-direction: column;
      max-width: 220px;
      margin-right: 6px;
      line-height: 1.35;
    }
    & .hint {
      padding-right: 10px;
    }
  }
  @container (width < 1000px) or (height < 540px) {
    .lane {
      flex: 1 0 46px;
      flex-direction: column;
      align-items: stretch;
      &.empty .jobs {
        container-type: size;
      }
      & h2 {
        width: auto;
        height: 21px;
        padding-left: 8px;
        white-space: nowrap;
      }
      & .jobs {
        margin: 0 0 2px 6px;
        scrollbar-width: none;
      }
      & .card {
        flex-direction: row;
        gap: 6px;
        align-items: baseline;
        max-width: 200px;
        padding-block: 1px;
      }
      & small {
        flex: none;
      }
      & .card:not(.timed) small,
      & .line {
        display: none;
      }
    }
  }
  @container (700px <= width < 1000px) and (height >= 540px) {
    .lane {
      & h2 {
        height: 34px;
        padding-left: 12px;
      }
      & .jobs {
        display: block;
        margin-left: 12px;
        overflow: hidden auto;
      }
      & ol {
        flex-wrap: wrap;
        row-gap: 4px;
      }
      & .card {
        max-width: calc(100% - 6px);
      }
      &:not(.empty) {
        flex-basis: 62px;
      }
    }
  }
  /* A phone has no room for many lanes, even flattened. */
  @container (width < 700px) {
    :is(.lanes:has(> :nth-child(6)), .player:has(.notice) .lanes) .empty:not(.microtask) {
      display: none;
    }
  }
  @container (height < 16px) {
    .hint {
      display: none;
    }
  }
`;
