// A run as JSON, and as a table of its steps. Steps are written a batch at a time, as there may be millions.
import type { Host, Run, Step } from '../types.ts';

const BATCH = 1000;
/** Of each list in a step of the JSON, which would otherwise grow with the square of the run. */
const LONGEST_LIST = 100;
const WIDEST_CELL = 32;
const MOST_FRAMES = 6;

/** False once the reader has gone. */
const write = (text: string) =>
  new Promise<boolean>((resolve) => process.stdout.write(text, (error) => resolve(!error)));

function* batchesOf(run: Run, read: (step: number) => Step): Generator<[first: number, steps: Step[]]> {
  for (let first = 0; first < run.stepCount; first += BATCH) {
    const length = Math.min(BATCH, run.stepCount - first);
    yield [first, Array.from({ length }, (_, offset) => read(first + offset))];
  }
}

export async function printJson(run: Run, host: Host, withSteps: boolean): Promise<void> {
  const { module, outcome, diagnosis = null, output, requests, stepCount } = run;
  const summary = JSON.stringify({ host, module, outcome, diagnosis, output, requests, stepCount }, null, 2);
  if (withSteps) {
    await write(`${summary.slice(0, -'\n}'.length)},\n  "steps": [`);
    for (const [first, steps] of batchesOf(run, (step) => run.at(step, { limit: LONGEST_LIST }))) {
      const lines = steps.map((step) => `\n    ${JSON.stringify(step)}`);
      if (!(await write(`${first > 0 ? ',' : ''}${lines.join(',')}`))) return;
    }
  }
  await write(withSteps ? '\n  ]\n}\n' : `${summary}\n`);
}

interface Column {
  title: string;
  cell(step: Step, index: number): string;
  isNumber?: boolean;
}

function stackCell({ stack, counts }: Step): string {
  const names = stack.map(({ name }) => name).join(' > ');
  const isWhole = counts.stack === stack.length && names.length <= WIDEST_CELL;
  return isWhole ? names : `…${names.slice(1 - WIDEST_CELL)}`;
}

function queuedCell({ queues, counts }: Step): string {
  const filled = Object.keys(queues).filter((name) => counts.lists[name]);
  return filled.map((name) => `${name} ${counts.lists[name] ?? 0}`).join(', ');
}

function columnsOf(run: Run): Column[] {
  return [
    { title: 'Step', isNumber: true, cell: (_, index) => String(index + 1) },
    { title: 'ms', isNumber: true, cell: ({ time }) => String(Number(time.toFixed(1))) },
    ...(run.agents.length > 1 ? [{ title: 'Agent', cell: ({ agent }: Step) => agent }] : []),
    { title: 'Phase', cell: ({ phase }) => phase },
    { title: 'Line', isNumber: true, cell: ({ location }) => String(location?.line ?? '') },
    { title: 'Call stack', cell: stackCell },
    { title: 'Queued', cell: queuedCell },
    { title: 'What happens', cell: ({ caption }) => caption },
  ];
}

/** The limit on a step's stack also fills its other lists, which take most of the time. So it is kept near the depth. */
function rowReader(run: Run): (step: number) => Step {
  let limit = 1;
  return (index) => {
    const step = run.at(index, { limit });
    const needed = Math.min(step.counts.stack, MOST_FRAMES);
    limit = Math.min(needed + 1, MOST_FRAMES);
    return step.stack.length < needed ? run.at(index, { limit: needed }) : step;
  };
}

const oneLine = (text: string) => text.replace(/\p{Cc}+/gu, ' ');

/** What a step prints stands under it, in full. Columns widen when a later batch needs it. */
export async function printTable(run: Run): Promise<void> {
  const columns = columnsOf(run);
  let widths = columns.map(({ title }) => title.length);
  let printed = 0;
  const line = (cells: string[]) => {
    const padded = cells.map((cell, at) => {
      const width = at < cells.length - 1 ? (widths[at] ?? 0) : 0;
      return columns[at]?.isNumber ? cell.padStart(width) : cell.padEnd(width);
    });
    return `${padded.join('  ').trimEnd()}\n`;
  };
  const outputUpTo = (count: number) => {
    const entries = run.output.slice(printed, (printed = count));
    const texts = entries.flatMap(({ text }) => text.split('\n'));
    return texts.map((text) => line([...columns.slice(1).map(() => ''), `| ${text}`])).join('');
  };
  for (const [first, steps] of batchesOf(run, rowReader(run))) {
    const rows = steps.map((step, offset) => columns.map((column) => oneLine(column.cell(step, first + offset))));
    widths = widths.map((width, at) => Math.max(width, ...rows.map((row) => row[at]?.length ?? 0)));
    const head = first === 0 ? line(columns.map(({ title }) => title)) : '';
    const body = rows.map((row, offset) => line(row) + outputUpTo(steps[offset]?.counts.output ?? 0));
    if (!(await write(head + body.join('')))) return;
  }
  await write(outputUpTo(run.output.length));
}
