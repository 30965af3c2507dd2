// All that runs the snippet: one agent, or a band for each of several, with the messages that pass between them.
import { css, html, nothing, type TemplateResult } from 'lit';
import type { AgentInfo, Lane, Message, Step } from 'loopscope';
import type { Panel } from '../panels.ts';
import type { Moment } from '../playback.ts';
import { count, countOf, milliseconds } from '../wording.ts';
import { agentView, type AgentView } from './agent.ts';
import { cardView, type Pointer } from './card.ts';
import { laneView } from './lists.ts';

/** With more agents than this, only the first and the one that made the step are drawn in full. */
const MOST_OPEN = 3;

const STATES: Record<Lane['state'], string> = { running: 'Running', idle: 'Idle', blocked: 'Blocked', ended: 'Ended' };

function summaryOf(lane: Lane | undefined): string {
  if (!lane) return 'Not started';
  const jobs = Object.keys(lane.queues).reduce((sum, name) => sum + (lane.counts.lists[name] ?? 0), 0);
  const frames = lane.counts.stack > 0 && countOf(lane.counts.stack, 'frame');
  return [STATES[lane.state], frames, jobs > 0 && `${count(jobs)} queued`].filter(Boolean).join(' · ');
}

function bandView(
  { title, phases }: AgentInfo,
  agent: AgentView,
  lane: Lane | undefined,
  content: unknown,
): TemplateResult {
  const phase = lane?.state === 'running' && phases.find(({ name }) => name === lane.phase)?.title;
  return html`<section
    class="band ${content ? 'open' : ''} ${agent.isActive ? 'active' : ''}"
    aria-label=${title}
    aria-current=${agent.isActive ? 'true' : nothing}
  >
    <p>
      <strong>${title}</strong> ${phase ? html`<span class="phase">${phase}</span>` : nothing}
      <span class="hint">${summaryOf(lane)}</span>
      ${agent.isActive ? html`<span class="time">${milliseconds(agent.step?.time ?? 0)}</span>` : nothing}
    </p>
    ${content}
  </section>`;
}

function messagesView({ messages = [], messageCount = 0 }: Step, pointer: Pointer): TemplateResult {
  const card = ({ id, label, from, to, location }: Message) =>
    cardView({ name: `job ${id}`, label, detail: `${from} → ${to}`, classes: {}, location, isTabStop: false }, pointer);
  const title = 'On their way';
  const items = messages.map(card);
  return laneView({
    title,
    label: 'Messages on their way',
    hue: 'waiting passage',
    size: messageCount,
    items,
    hasTabStop: false,
  });
}

export function machineView(
  moment: Moment | undefined,
  panels: readonly Panel[],
  isConcealed: boolean,
  pointer: Pointer,
): unknown {
  const { step, run } = moment ?? {};
  const { lists = [], phases = [], agents = [] } = run ?? {};
  const main: AgentView = { step, state: step, isActive: true, lists, phases, nameOf: (title) => title, pointer };
  if (!step?.lanes) return agentView(main, panels);

  // A band's heading names its phase.
  const parts = panels.filter((panel) => panel !== 'loop');
  const [first, ...others] = agents.map((info, index) => {
    const lane = step.lanes?.find(({ agent }) => agent === info.name);
    if (!lane && isConcealed) return nothing;
    const isActive = info.name === step.agent;
    const nameOf = index === 0 ? main.nameOf : (title: string) => `${title} of ${info.name}`;
    const agent = { ...main, lists: info.lists, state: isActive ? step : lane, isActive, nameOf };
    const isOpen = isActive || index === 0 || agents.length <= MOST_OPEN;
    return bandView(info, agent, lane, isOpen ? agentView(agent, parts) : undefined);
  });
  return html`<div class="bands ${agents.length > 2 ? 'many' : ''}" tabindex="0" role="group" aria-label="Agents">
    ${first} ${messagesView(step, pointer)} ${others}
  </div>`;
}

export const machineStyles = css`
  .machine {
    container: machine / size;
  }
  .bands {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: 5px;
    min-height: 0;
    overflow: auto;
  }
  .band {
    display: flex;
    flex: none;
    flex-direction: column;
    padding-left: 5px;
    border-left: 3px dotted var(--line);
    &.open {
      flex: 1 0 125px;
    }
    &.active {
      border-left: 3px solid var(--accent);
    }
    & > p {
      display: flex;
      gap: 8px;
      align-items: center;
      height: 22px;
      overflow: hidden;
      font-size: 12px;
      white-space: nowrap;
    }
    & .phase {
      padding-inline: 7px;
      border-radius: 9px;
      background: var(--accent);
      color: var(--surface);
      font-size: 11px;
    }
    & .time {
      margin-inline: auto 4px;
      font-weight: 600;
    }
  }
  .lane.passage {
    flex: 0 0 32px;
    & h2 {
      width: auto;
      padding-right: 10px;
      white-space: nowrap;
    }
    & .card {
      flex-direction: row;
      max-width: 320px;
      padding-block: 2px;
      font-size: 11.5px;
    }
    & .jobs {
      scrollbar-width: none;
    }
  }
  /* Where they do not all fit, the agents that are not acting keep only their headings. */
  @container machine (height < 330px) {
    .band:not(.active) {
      flex: none;
      & .agent {
        display: none;
      }
    }
  }
  @container machine (height < 450px) {
    .many .band:not(.active) {
      flex: none;
      & .agent {
        display: none;
      }
    }
  }
`;
