// `loopscope link`: prints a link that opens a snippet in the playground.
import { LinkError, writeLink } from '../link.ts';
import { configFor } from '../markdown/config.ts';
import type { Run } from '../types.ts';
import { runOnFittingHost } from './fitting-host.ts';
import { DEFAULT_PORT } from './help.ts';
import { readRunArguments, SNIPPET_OPTIONS } from './run-arguments.ts';
import { blamingUsage, EXIT_CODES, parseArguments, UsageError } from './usage.ts';

const OPTIONS = {
  ...SNIPPET_OPTIONS,
  base: { type: 'string' },
  step: { type: 'string' },
  note: { type: 'string' },
} as const;

function readBase(base: string): string {
  const explain = () => `The playground must be a whole URL, such as https://example.com/loopscope/, not "${base}".`;
  const url = blamingUsage(() => new URL(base), explain);
  if (!/^https?:$/.test(url.protocol)) throw new UsageError(explain());
  url.hash = '';
  return url.href;
}

function momentAt(run: Run, text: string): string {
  const step = text === 'end' ? run.stepCount : Number(text);
  if (Number.isInteger(step) && step >= 1 && step <= run.stepCount) return run.nameMoment(step - 1);
  throw new UsageError(`--step must be "end" or a number from 1 to ${run.stepCount}, not "${text}".`);
}

export async function linkCommand(args: string[]): Promise<number> {
  const parsed = parseArguments(args, OPTIONS);
  const { base, step, note, config } = parsed.values;
  const snippet = await readRunArguments(parsed);
  const playground = readBase(
    base ?? configFor(snippet.file, config).playground ?? `http://localhost:${DEFAULT_PORT}/`,
  );
  const { source, options } = snippet;
  const { run, host } = options.host && step === undefined ? { host: options.host } : await runOnFittingHost(snippet);
  const moment = run && step !== undefined ? momentAt(run, step) : undefined;
  try {
    console.log(playground + (await writeLink({ snippet: { ...options, source, host }, moment, note })));
    return EXIT_CODES.finished;
  } catch (error) {
    if (!(error instanceof LinkError)) throw error;
    console.error(`loopscope: The link cannot be made. ${error.message}`);
    return EXIT_CODES.limit;
  }
}
