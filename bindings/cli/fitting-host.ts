// Runs a snippet on the host that it was written for, when the command line does not say.
import { load } from '../index.ts';
import type { Engine, Host, Run } from '../types.ts';
import { runWithTypes } from '../typescript.ts';
import type { RunArguments } from './run-arguments.ts';

export async function runOnFittingHost(snippet: RunArguments): Promise<{ engine: Engine; run: Run; host: Host }> {
  const { source, options, likelyHost } = snippet;
  const engine = await load();
  const runOn = async (host: Host) => ({ engine, host, run: await runWithTypes(engine, source, { ...options, host }) });
  const first = await runOn(options.host ?? likelyHost);
  const otherHost = options.host ? undefined : first.run.diagnosis?.otherHost;
  if (!otherHost) return first;
  const second = await runOn(otherHost);
  return second.run.diagnosis?.otherHost ? first : second;
}
