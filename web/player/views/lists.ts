// The waiting lists and the queues: a lane for each that the run uses, with the next job on the left.
import { css, html, nothing, type TemplateResult } from 'lit';
import type { Job, ListInfo, WaitingJob } from 'loopscope';
import { count } from '../wording.ts';
import type { AgentView } from './agent.ts';
import { cardView, jobCard, moveInList } from './card.ts';
import { heading } from './panel.ts';

/** Shown even before there is a run. */
const MICROTASKS: ListInfo = { name: 'microtask', title: 'Microtask queue', kind: 'queue', used: true };

function hueOf({ name, kind }: ListInfo): string {
  if (kind === 'waiting') return 'waiting';
  if (name === MICROTASKS.name) return 'microtask';
  return /tick/i.test(name) ? 'tick' : 'task';
}

function jobsIn({ name, kind }: ListInfo, { state }: AgentView): (Job | WaitingJob)[] {
  return (kind === 'queue' ? state?.queues[name] : state?.waiting.filter(({ list }) => list === name)) ?? [];
}

/** The promise that a job rests beside. */
function promiseChip(job: Job | WaitingJob, { step, state: agent }: AgentView): TemplateResult | typeof nothing {
  if (!('promise' in job)) return nothing;
  const promise =
    step?.promises.find(({ id }) => id === job.promise) ?? agent?.parked.find((frame) => frame.job === job.id)?.promise;
  const name = job.promiseName ?? promise?.name;
  const origin = promise?.line ? `of line ${promise.line}` : '';
  const state = promise?.state ?? 'pending';
  return html`<span class="promise ${state}" title="It waits for the promise ${name ?? origin}, which is ${state}">
    <span>promise ${name ? html`<var>${name}</var>` : origin}</span> <small>${state}</small>
  </span>`;
}

export interface Row {
  title: string;
  label: string;
  hue: string;
  size: number;
  /** The first few. */
  items: unknown[];
  hasTabStop: boolean;
}

export function laneView({ title, label, hue, size, items, hasTabStop }: Row): TemplateResult {
  return html`<section
    class="panel lane ${hue} ${size === 0 ? 'empty' : ''}"
    aria-label=${label}
    .style=${`--rows: ${Math.min(size, 3)}`}
  >
    ${heading(title, size)}
    <div class="jobs" tabindex=${size > 0 && !hasTabStop ? 0 : nothing} @keydown=${moveInList}>
      <ol>
        ${items.map((item) => html`<li>${item}</li>`)}
      </ol>
      ${size > items.length ? html`<p class="hint">${count(size - items.length)} more</p>` : nothing}
      ${size === 0 ? html`<p class="hint">Empty</p>` : nothing}
    </div>
  </section>`;
}

function listView(list: ListInfo, agent: AgentView): TemplateResult {
  const { state, step, pointer } = agent;
  return laneView({
    title: list.title,
    label: agent.nameOf(list.title),
    hue: hueOf(list),
    size: state?.counts.lists[list.name] ?? 0,
    items: jobsIn(list, agent).map((job, index) => [
      cardView(jobCard(job, job.id === step?.job, index === 0), pointer),
      promiseChip(job, agent),
    ]),
    hasTabStop: pointer.select !== undefined,
  });
}

export function listsView(agent: AgentView): TemplateResult {
  const others = agent.lists.filter(({ name, used }) => used && name !== MICROTASKS.name);
  // From the top: what runs soonest after the stack has emptied.
  const order = ['tick', 'microtask', 'task', 'waiting'];
  const shown = [MICROTASKS, ...others].sort((a, b) => order.indexOf(hueOf(a)) - order.indexOf(hueOf(b)));
  return html`<div class="lanes" tabindex="0" role="group" aria-label=${agent.nameOf('Queues and waiting jobs')}>
    ${shown.map((list) => listView(list, agent))}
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
    flex: 0 0 62px;
    flex-direction: row;
    align-items: center;
    /* Where the lanes do not all fit, the empty ones give way. */
    &.empty {
      flex-shrink: 1;
      min-height: 23px;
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
      width: 146px;
      padding-right: 10px;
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
    & :is(ol, li) {
      display: flex;
    }
    & li {
      margin-right: 6px;
    }
    & .card {
      flex-direction: column;
      max-width: 280px;
      line-height: 1.35;
      &:not(:last-child) {
        border-radius: 7px 0 0 7px;
      }
    }
    & .hint {
      padding-right: 10px;
    }
  }
  .promise {
    display: flex;
    flex: none;
    flex-direction: column;
    justify-content: center;
    max-width: 150px;
    overflow: hidden;
    padding-inline: 7px 10px;
    border: 1px dashed var(--waiting);
    border-left: none;
    border-radius: 0 14px 14px 0;
    color: var(--waiting);
    font-size: 11px;
    & var {
      font: 600 1em var(--mono);
    }
    & small {
      font-size: inherit;
    }
    &:not(.pending) {
      border-style: solid;
      border-left: none;
    }
  }
  /* A few lanes have room for several rows of cards, and many only for flat ones. */
  @container agent (width >= 500px) and (height >= 400px) {
    .lanes:not(:has(> :nth-child(3))) .lane {
      flex-basis: clamp(62px, (100cqh - 300px) / 2, 156px);
      & .jobs {
        flex-wrap: wrap;
        align-content: safe center;
        padding-block: 6px;
        overflow: hidden auto;
      }
      & ol {
        flex-wrap: wrap;
        row-gap: 6px;
      }
    }
    .lanes:has(> :nth-child(5)) .lane {
      flex-basis: 40px;
      & h2 {
        width: 192px;
        height: auto;
      }
      & .card {
        flex-direction: row;
        max-width: 320px;
      }
      & .promise small,
      & .aside {
        display: none;
      }
    }
  }
  /* The cards wrap. A lane gives way to fuller ones only where height is short. */
  @container agent (width < 500px) or (height < 400px) {
    .lane {
      flex: 1 1 47px;
      flex-direction: column;
      align-items: stretch;
      min-height: 47px;
      &.empty .jobs {
        container: jobs / size;
      }
      & h2 {
        width: auto;
        height: 21px;
        padding-left: 8px;
        font-size: 11.5px;
        white-space: nowrap;
      }
      & .jobs {
        display: block;
        min-height: 0;
        margin-left: 5px;
        overflow: hidden auto;
      }
      & ol {
        flex-wrap: wrap;
        row-gap: 2px;
      }
      & li {
        max-width: calc(100% - 4px);
        margin-right: 4px;
      }
      & .card {
        flex-direction: row;
        max-width: none;
      }
      & .hint {
        padding-left: 3px;
      }
    }
    .promise {
      padding-inline: 4px 6px;
      & small {
        display: none;
      }
    }
  }
  @container agent (height < 400px) {
    .lane {
      flex-basis: calc(23px + 24px * var(--rows));
    }
  }
  @container agent (width < 420px) {
    .lane .card:not(:last-child) small {
      display: none;
    }
  }
  /* Many lanes fit only if each has its cards beside its title. */
  @container agent (height < 260px) {
    .lanes:has(> :nth-child(6)) .empty:not(.microtask) {
      display: none;
    }
    .lanes:has(> :nth-child(5)) .lane {
      flex: 1 1 25px;
      flex-direction: row;
      min-height: 25px;
      & h2 {
        gap: 4px;
        width: 104px;
        height: auto;
        padding-inline: 5px 0;
        font-size: 10.5px;
        line-height: 1;
        white-space: normal;
      }
      & .size {
        margin-left: auto;
        padding: 2px 4px;
      }
      & .jobs {
        align-content: safe center;
        margin-left: 3px;
      }
      & :is(.promise, .card small) {
        display: none;
      }
      & .card {
        border-radius: 7px;
      }
    }
  }
  @container agent (height < 185px) {
    .lanes:has(> :nth-child(3)) .empty:not(.microtask) {
      display: none;
    }
  }
  @container jobs (height < 16px) {
    .hint {
      display: none;
    }
  }
`;
