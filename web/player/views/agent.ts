// One agent's stack, event loop and queues. The size of its own box picks their arrangement.
import { css, html, nothing, type TemplateResult } from 'lit';
import type { Lane, ListInfo, RunSummary, Step } from 'loopscope';
import type { Panel } from '../panels.ts';
import type { Pointer } from './card.ts';
import { listsView } from './lists.ts';
import { loopView } from './loop.ts';
import { stackView } from './stack.ts';

export interface AgentView {
  readonly step: Step | undefined;
  /** This agent's part of the step. */
  readonly state: Omit<Lane, 'state'> | undefined;
  /** Whether the step is this agent's. */
  readonly isActive: boolean;
  readonly lists: ListInfo[];
  readonly phases: RunSummary['phases'];
  /** The accessible name of one of its panels. */
  readonly nameOf: (title: string) => string;
  readonly pointer: Pointer;
}

export function agentView(agent: AgentView, panels: readonly Panel[]): TemplateResult {
  return html`<div class="agent">
    <div class="parts">
      ${panels.includes('stack') ? stackView(agent) : nothing} ${panels.includes('loop') ? loopView(agent) : nothing}
      ${panels.includes('queues') ? listsView(agent) : nothing}
    </div>
  </div>`;
}

export const agentStyles = css`
  .agent {
    flex: 1;
    container: agent / size;
  }
  .parts {
    display: grid;
    grid-template: minmax(min(272px, 60%), 1fr) / minmax(0, 1fr);
    grid-auto-columns: 328px;
    grid-auto-rows: minmax(0, auto);
    gap: var(--gap);
    height: 100%;
    &:has(> .stack) .loop {
      grid-column: 2;
    }
    &:has(> .stack):has(> .loop) .lanes {
      grid-column: span 2;
    }
  }
  @container agent (width < 500px) or (height < 400px) {
    .parts {
      --gap: 5px;
      --radius: 8px;
      grid-template: minmax(0, 1fr) / minmax(0, 1fr);
      &:has(> .loop) {
        grid-template-rows: auto minmax(0, 1fr);
      }
      &:has(> .stack):has(> .lanes) {
        grid-template-columns: minmax(0, 2fr) minmax(0, 3fr);
      }
      &:has(> .loop) > .panel.loop {
        grid-area: 1 / 1 / 2 / -1;
      }
      &:has(> .stack):has(> .loop) .lanes {
        grid-column: auto;
      }
    }
    .stack h2 {
      height: 22px;
      padding-inline: 8px;
      font-size: 11.5px;
    }
  }
`;
