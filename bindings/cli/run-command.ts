// `loopscope run`: runs one file and prints its output.
import { load } from '../index.ts';
import type { Diagnosis, OutputEntry, OutputKind, Run } from '../types.ts';
import { runWithTypes } from '../typescript.ts';
import { readRunArguments, type RunArguments } from './run-arguments.ts';
import { EXIT_CODES } from './usage.ts';

const STANDARD_OUTPUT: OutputKind[] = ['log', 'info', 'debug'];

async function runOnFittingHost({ source, options, likelyHost }: RunArguments): Promise<Run> {
  const engine = await load();
  const run = await runWithTypes(engine, source, { host: likelyHost, ...options });
  const otherHost = options.host ? undefined : run.diagnosis?.otherHost;
  if (!otherHost) return run;
  const second = await runWithTypes(engine, source, { ...options, host: otherHost });
  return second.diagnosis?.otherHost ? run : second;
}

function print({ kind, text }: OutputEntry): void {
  if (STANDARD_OUTPUT.includes(kind)) console.log('%s', text);
  else console.error('%s', kind === 'note' ? `loopscope: ${text}` : text);
}

function locate({ file, line, column, message }: Diagnosis, snippet: RunArguments): string {
  if (line === 0) return message;
  const name = Object.hasOwn(snippet.options.files ?? {}, file) ? file : (snippet.file ?? file);
  return `${name}:${line}${column > 0 ? `:${column}` : ''}  ${message}`;
}

/** Advice in terms of this command's options. */
function hint({ diagnosis, output }: Run): string | undefined {
  if (diagnosis?.otherHost) return `Try --host ${diagnosis.otherHost}.`;
  if (diagnosis?.limit === 'work' && diagnosis.cause === 'blocking') return 'If it is only slow, raise --work.';
  const missesFile = output.some(
    ({ kind, text }) =>
      kind !== 'note' && /ENOENT: |Cannot find module '[./]|Failed to (fetch|load) .*module/.test(text),
  );
  return missesFile ? 'A snippet sees only the files that are given with --file.' : undefined;
}

export async function runCommand(args: string[]): Promise<number> {
  const snippet = await readRunArguments(args);
  const run = await runOnFittingHost(snippet);
  // The entry of a syntax error would only repeat the diagnosis.
  const isRepeat = (entry: OutputEntry) => run.outcome === 'syntax-error' && entry.kind === 'uncaught';
  run.output.filter((entry) => !isRepeat(entry)).forEach(print);
  if (run.diagnosis) console.error('%s', locate(run.diagnosis, snippet));
  const advice = hint(run);
  if (advice) console.error(`loopscope: ${advice}`);
  const hasUncaughtError = run.output.some(({ kind }) => kind === 'uncaught');
  return EXIT_CODES[run.outcome === 'finished' && hasUncaughtError ? 'crashed' : run.outcome];
}
