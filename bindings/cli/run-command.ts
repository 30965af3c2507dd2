// `loopscope run`: runs one file and prints its output.
import type { Diagnosis, OutputEntry, OutputKind, Run } from '../types.ts';
import { ordersWithTypes } from '../typescript.ts';
import { runOnFittingHost } from './fitting-host.ts';
import { describeOrders } from './orders-report.ts';
import { printJson, printTable } from './reports.ts';
import { readRunArguments, SNIPPET_OPTIONS, type RunArguments } from './run-arguments.ts';
import { EXIT_CODES, parseArguments, UsageError } from './usage.ts';

const OPTIONS = {
  ...SNIPPET_OPTIONS,
  json: { type: 'boolean' },
  trace: { type: 'boolean' },
  orders: { type: 'boolean' },
} as const;

const STANDARD_OUTPUT: OutputKind[] = ['log', 'info', 'debug'];

/** Entries for one stream are written together, as a write costs more than making the entry did. */
function print(entries: OutputEntry[]): void {
  const isStandard = (entry?: OutputEntry) => entry && STANDARD_OUTPUT.includes(entry.kind);
  let texts: string[] = [];
  for (const [index, entry] of entries.entries()) {
    texts.push(entry.kind === 'note' ? `loopscope: ${entry.text}` : entry.text);
    if (isStandard(entry) === isStandard(entries[index + 1])) continue;
    console[isStandard(entry) ? 'log' : 'error']('%s', texts.join('\n'));
    texts = [];
  }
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

function printOutput(run: Run): void {
  // The entry of a syntax error would only repeat the diagnosis.
  const isRepeat = (entry: OutputEntry) => run.outcome === 'syntax-error' && entry.kind === 'uncaught';
  print(run.output.filter((entry) => !isRepeat(entry)));
}

function printDiagnosis(run: Run, snippet: RunArguments): void {
  if (run.diagnosis) console.error('%s', locate(run.diagnosis, snippet));
  const advice = hint(run);
  if (advice) console.error(`loopscope: ${advice}`);
}

export async function runCommand(args: string[]): Promise<number> {
  const parsed = parseArguments(args, OPTIONS);
  const { json, orders, trace = false } = parsed.values;
  if (orders && trace) throw new UsageError('Give --orders or --trace, not both.');
  const snippet = await readRunArguments(parsed);
  const { engine, run, host } = await runOnFittingHost(snippet);
  if (orders) {
    const found = await ordersWithTypes(engine, snippet.source, { ...snippet.options, host });
    console.log('%s', json ? JSON.stringify({ host, ...found }, null, 2) : describeOrders(found));
    if (!json) printDiagnosis(run, snippet);
  } else if (json) {
    await printJson(run, host, trace);
  } else {
    if (trace) await printTable(run);
    else printOutput(run);
    printDiagnosis(run, snippet);
  }
  const hasUncaughtError = run.output.some(({ kind }) => kind === 'uncaught');
  return EXIT_CODES[run.outcome === 'finished' && hasUncaughtError ? 'crashed' : run.outcome];
}
