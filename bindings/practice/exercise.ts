// An exercise: whether changed code prints the goal, in every order, and by way of the code that was given.
import type { Question } from '../link-state.ts';
import type { Order, Orders } from '../order-types.ts';
import type { FoundMoment, RunSummary, Step } from '../types.ts';
import type { TypeScriptRunOptions } from '../typescript.ts';
import { firstDifference, printedLines, quote, tidyLines, type Verdict } from './lines.ts';

type Soon<T> = T | Promise<T>;

interface ReadableRun extends RunSummary {
  at(step: number, options: { limit: number }): Soon<Step>;
  findMoment(name: string): Soon<FoundMoment>;
  dispose(): void;
}

/** An `Engine` or a `WorkerEngine`. */
export interface PracticeEngine {
  run(source: string, options: TypeScriptRunOptions): Soon<ReadableRun>;
  orders(source: string, options: TypeScriptRunOptions): Soon<Orders>;
}

const BATCH = 500;
const KEEP = /\/\/\s*keep\s*$/;
const MAIN_FILE = /^main\.m?js$/;
/** As in `then(console.log)`. No call in the source makes such a line. */
const PRINTER_AS_VALUE = /\bconsole\.\w+\s*[,)]/;

/** Code without the differences that a formatter makes. */
const squeeze = (code: string) => code.replace(/[\s;]|,(?=\s*[)\]}])/g, '').replace(/["`]/g, "'");

const keptLines = (source: string) =>
  source.split('\n').flatMap((text, index) => {
    const code = text.replace(KEEP, '').trim();
    return KEEP.test(text) && code !== '' ? { code, line: index + 1 } : [];
  });

const keepsPrints = ({ free, snippet }: Question) => !free && /\bconsole\.\w|\balert\(|\bstdout\b/.test(snippet.source);

/** What a solution must do besides printing the goal, in sentences for the reader. */
export function rulesOf(question: Question): string[] {
  return [
    ...(keepsPrints(question) ? ['Do not edit the calls that print, add any, or swap them with each other.'] : []),
    ...(keptLines(question.snippet.source).length > 0 ? ['The lines marked `// keep` must stay.'] : []),
  ];
}

function compare({ output, schedule }: Pick<Order, 'output' | 'schedule'>, goal: string[]): Verdict | undefined {
  const lines = printedLines(output);
  const index = firstDifference(lines, goal);
  if (index === undefined) return undefined;
  const [printed, wanted] = [lines[index], goal[index]];
  const found = printed ? quote(printed.text) : 'missing';
  const message = `Line ${index + 1} of the output is ${found}. ${wanted ? `It should be ${quote(wanted)}` : 'It should not be there'}.`;
  return { isRight: false, message, mistake: { schedule, entry: printed?.entry } };
}

/** The first step at which each place in the code prints. A worker is asked about many steps at once. */
async function placesOfPrints(run: ReadableRun): Promise<{ step: number; location: Step['location'] }[]> {
  const steps = run.output.flatMap(({ kind, step }) => (kind === 'note' || kind === 'uncaught' ? [] : step));
  const places = new Map<string, { step: number; location: Step['location'] }>();
  for (let first = 0; first < steps.length; first += BATCH) {
    const batch = steps.slice(first, first + BATCH).map(async (step) => {
      const { location } = await run.at(step, { limit: 0 });
      const key = [location?.file, location?.start, location?.end].join();
      if (!places.has(key)) places.set(key, { step, location });
    });
    await Promise.all(batch);
  }
  return [...places.values()];
}

/** The calls that printed, read from the trace, have to be calls of the starting code, in the same order in the text. */
async function strayPrint(run: ReadableRun, source: string, start: string): Promise<string | undefined> {
  const calls = new Map<number, { code: string; line: number }>();
  for (const { step, location } of await placesOfPrints(run)) {
    if (location && !MAIN_FILE.test(location.file)) continue;
    if (location && (await run.at(step, { limit: 2 })).stack.some(({ native }) => !native)) {
      calls.set(location.start, { code: source.slice(location.start, location.end), line: location.line });
    } else if (!PRINTER_AS_VALUE.test(start)) {
      return 'a line is printed by none of the calls that you were given.';
    }
  }
  const given = squeeze(start);
  let offset = 0;
  for (const [, { code, line }] of [...calls].sort(([a], [b]) => a - b)) {
    const call = squeeze(code);
    const found = given.indexOf(call, offset);
    if (found < 0) {
      const fault = given.includes(call) ? 'is copied or out of order' : 'is not in the code that you were given';
      return `${quote(code)} on line ${line} ${fault}. Change when the given calls run.`;
    }
    offset = found + call.length;
  }
  return undefined;
}

async function runsLine(run: ReadableRun, line: number): Promise<boolean> {
  return (await run.findMoment(`line:${line}`)).exact;
}

async function usingRun<T>(pending: Soon<ReadableRun>, use: (run: ReadableRun) => Promise<T>): Promise<T> {
  const run = await pending;
  try {
    return await use(run);
  } finally {
    run.dispose();
  }
}

/** A kept line has to be there, after those before it, and to run if it did at the start. */
async function lostLine(engine: PracticeEngine, { snippet }: Question, run: ReadableRun, source: string) {
  const lines = source
    .split('\n')
    .map((text) => ({ text: squeeze(text), code: squeeze(text.replace(/\/[/*].*/, '')) }));
  let previous = -1;
  for (const kept of keptLines(snippet.source)) {
    const wanted = squeeze(kept.code);
    const isKept = ({ text, code }: (typeof lines)[number]) => text.startsWith(wanted) || code.includes(wanted);
    previous = lines.findIndex((line, index) => index > previous && isKept(line));
    if (previous < 0) return `${quote(kept.code)} has to stay as it is, and in its order among the kept lines.`;
    if (await runsLine(run, previous + 1)) continue;
    const ranAtStart = await usingRun(engine.run(snippet.source, snippet), (start) => runsLine(start, kept.line));
    if (ranAtStart) return `${quote(kept.code)} no longer runs.`;
  }
  return undefined;
}

/** `source` takes the place of the question's own. All its other options stay. */
export function judgeSolution(engine: PracticeEngine, question: Question, source: string): Promise<Verdict> {
  const { snippet } = question;
  // The trace is what tells which call printed a line.
  const options = { ...snippet, schedule: undefined, trace: true };
  const goal = tidyLines(question.goal ?? []);
  return usingRun(engine.run(source, options), async (run) => {
    if (run.diagnosis && run.outcome !== 'finished' && run.outcome !== 'crashed') {
      return { isRight: false, message: run.diagnosis.message, mistake: { schedule: [] } };
    }
    const wrong = compare({ output: run.output, schedule: [] }, goal);
    if (wrong) return wrong;
    const stray = keepsPrints(question) ? await strayPrint(run, source, snippet.source) : undefined;
    const broken = stray ?? (await lostLine(engine, question, run, source));
    if (broken) return { isRight: false, message: `The output is right, but ${broken}` };
    const { orders } = await engine.orders(source, options);
    const lucky = orders.map((order) => compare(order, goal)).find((verdict) => verdict !== undefined);
    if (!lucky) return { isRight: true, message: 'It prints the goal.' };
    return {
      ...lucky,
      message: `It is a race, and prints the goal only sometimes. With other timing: ${lucky.message}`,
    };
  });
}
