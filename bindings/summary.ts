// Reads the engine's summary of a run, which leaves out what would be said twice.
import type { AgentInfo, RunSummary } from './types.ts';

type ListRow = [name: string, title: string, isQueue: boolean, used: boolean];
type NativeAgent = Omit<AgentInfo, 'lists'> & { lists: ListRow[] };
type NativeSummary = Omit<RunSummary, 'agents' | 'lists' | 'phases'> & { agents: NativeAgent[] };

function readAgent(agent: NativeAgent): AgentInfo {
  return {
    ...agent,
    lists: agent.lists.map(([name, title, isQueue, used]) => ({
      name,
      title,
      kind: isQueue ? 'queue' : 'waiting',
      used,
    })),
  };
}

export function readSummary(json: string): RunSummary {
  const summary = JSON.parse(json) as NativeSummary;
  const agents = summary.agents.map(readAgent);
  const [{ lists, phases }] = agents as [AgentInfo];
  return Object.assign(summary, { agents, lists, phases });
}
