// Runs one example in every order that it can take, and compares that with what its fences say.
import type { Example, Fence } from '../../markdown/examples.ts';
import { judgeSolution, type PracticeEngine } from '../../practice.ts';
import type { Engine } from '../../types.ts';
import { ordersWithTypes, runWithTypes, type TypeScriptRunOptions } from '../../typescript.ts';
import { difference, listing } from './difference.ts';
import { endsOpen, keyOf, linesOf, MORE } from './printed.ts';
import { dependsOnSeed, resultsOf, type Result, type Results } from './results.ts';

export interface Problem {
  line: number;
  message: string;
  details?: string[];
  /** It is told, and fails nothing. */
  isWarning?: boolean;
}

export interface Verdict {
  problems: Problem[];
  /** If new output would mend it: the lines for each `output` fence in turn, or null to take that fence out. */
  mended?: (string[] | null)[];
}

/** How much `--update` writes of what an endless program prints. */
const LINES_OF_ENDLESS = 10;

/** Where in the document a run went wrong. */
function placeOf({ diagnosis, uncaught }: Result, fence: Fence, { files = {} }: TypeScriptRunOptions): number {
  const isInSource = diagnosis && !Object.hasOwn(files, diagnosis.file);
  const line = isInSource ? diagnosis.line : Number(/\bmain\.m?js:(\d+):\d+/.exec(uncaught ?? '')?.[1] ?? 0);
  return fence.line + (line <= fence.text.split('\n').length ? line : 0);
}

/** Why a result is one that the author did not announce. */
function surpriseIn({ outcome, diagnosis, uncaught }: Result, stated: Example['stated']): string | undefined {
  const otherHost = diagnosis?.otherHost && `Add \`host=${diagnosis.otherHost}\` to the fence.`;
  if (outcome === 'unsupported') return [diagnosis?.message, otherHost].filter(Boolean).join(' ');
  if (outcome === 'limit' && !stated.endless) {
    return `${diagnosis?.message ?? 'It was stopped.'} If it is meant never to end, add \`endless\` to the fence.`;
  }
  const error = outcome === 'syntax-error' || outcome === 'crashed' ? diagnosis?.message : uncaught?.split('\n')[0];
  if (error === undefined || stated.throws) return undefined;
  return `${error.replace(/\.?$/, '.')} ${otherHost ?? 'If that is meant, add `throws` to the fence.'}`;
}

function endingProblem(results: Result[], fence: Fence, example: Example): Problem | undefined {
  const { stated } = example;
  for (const result of results) {
    const message = surpriseIn(result, stated);
    if (message) return { line: placeOf(result, fence, example.options), message };
  }
  if (stated.throws && !results.some(({ uncaught, outcome }) => uncaught ?? outcome === 'syntax-error')) {
    return { line: fence.line, message: 'The fence says `throws`, but no error goes uncaught.' };
  }
  if (stated.endless && !results.some(({ outcome }) => outcome === 'limit')) {
    return { line: fence.line, message: 'The fence says `endless`, but the program ends.' };
  }
  return undefined;
}

/** What a result looks like in a fence like `written`, which for an endless program may give only the start. */
function asWritten({ lines, outcome }: Result, written: string[] | undefined): string[] {
  if (outcome !== 'limit') return lines;
  const isOpen = written !== undefined && endsOpen(written);
  const length = isOpen ? written.length - 1 : Math.max(LINES_OF_ENDLESS, written?.length ?? 0);
  return lines.length > length ? [...lines.slice(0, length), (isOpen && written.at(-1)) || MORE] : lines;
}

const matches = (result: Result, written: string[]) => keyOf(asWritten(result, written)) === keyOf(written);

function distinct(orders: string[][]): string[][] {
  return [...new Map(orders.map((lines) => [keyOf(lines), lines])).values()];
}

function checkOnlyOrder(orders: string[][], output: Fence): Verdict {
  const [printed = [], other] = orders;
  const { line } = output;
  if (other) {
    const message =
      `The output depends on a race: it has ${orders.length} orders, of which two differ as below. ` +
      'Remove the race, or write `output race` and list them with --update.';
    return { problems: [{ line, message, details: difference(printed, other) }] };
  }
  const written = linesOf(output.text);
  if (keyOf(written) === keyOf(printed)) return { problems: [] };
  const message = 'The output is wrong (- written, + printed).';
  return { problems: [{ line, message, details: difference(written, printed) }], mended: [printed] };
}

/** A search that was cut short cannot rule out an order that the author lists. */
function checkRace(results: Result[], complete: boolean, outputs: Fence[]): Verdict {
  const written = outputs.map(({ text }) => linesOf(text));
  const keys = written.map(keyOf);
  const isRight = written.map(
    (lines, index) =>
      keys.indexOf(keyOf(lines)) === index && (!complete || results.some((result) => matches(result, lines))),
  );
  const unlisted = results.filter((result) => !written.some((lines) => matches(result, lines)));
  const missing = distinct(unlisted.map((result) => asWritten(result, written[0])));
  const problems: Problem[] = [
    ...outputs.flatMap(({ line }, index) =>
      isRight[index] ? [] : [{ line, message: 'This order cannot happen, or is listed twice.' }],
    ),
    ...missing.map((lines) => ({
      line: outputs[0]?.line ?? 0,
      message: 'The race has an order that is not listed.',
      details: listing(lines),
    })),
  ];
  if (problems.length === 0) return { problems };
  const kept = written.map((lines, index) => (isRight[index] ? lines : (missing.shift() ?? null)));
  return { problems, mended: [...kept, ...missing] };
}

function checkOutput({ results, complete }: Results, { outputs, stated, fence }: Example): Verdict {
  const [first] = outputs;
  const written = first && linesOf(first.text);
  const orders = distinct(results.map((result) => asWritten(result, written)));
  const line = (first ?? fence).line;
  if (stated.race && orders.length === 1 && complete) {
    const message = 'This is stated as a race, but it has one order. Keep one `output` fence, without `race`.';
    return { problems: [{ line, message, details: listing(orders[0] ?? []) }] };
  }
  if (!first) return { problems: [] };
  const verdict = stated.race ? checkRace(results, complete, outputs) : checkOnlyOrder(orders, first);
  if (!complete && verdict.problems.length === 0) {
    verdict.problems.push({
      line,
      isWarning: true,
      message: 'It has too many schedules to try, so it may have more orders.',
    });
  }
  return verdict;
}

/** The starting code must not print the goal already, and the solution must, in every order. */
function checkExercise(start: Results, solved: Results | undefined, example: Example): Problem[] {
  const { goal, solution, fence, options } = example;
  if (!goal) return [];
  const wanted = linesOf(goal.text);
  if (start.results.every((result) => matches(result, wanted))) {
    return [{ line: fence.line, message: 'The starting code already prints the goal.' }];
  }
  const miss = solved?.results.find((result) => !matches(result, wanted));
  if (!solution || !miss) return [];
  const surprise = surpriseIn(miss, { race: false, throws: false, endless: false });
  if (surprise) return [{ line: placeOf(miss, solution, options), message: `The solution fails: ${surprise}` }];
  const message = 'The solution does not print the goal in every order (- goal, + printed).';
  return [{ line: solution.line, message, details: difference(wanted, miss.lines) }];
}

/** The page must accept the solution too, and it asks for more than the right output. */
async function checkRules(engine: Engine, example: Example, options: TypeScriptRunOptions): Promise<Problem[]> {
  const { source, goal, solution, attributes } = example;
  if (!goal || !solution) return [];
  const typed: PracticeEngine = {
    run: (...program) => runWithTypes(engine, ...program),
    orders: (...program) => ordersWithTypes(engine, ...program),
  };
  const question = { snippet: { ...options, source }, goal: goal.text.split('\n'), free: 'free' in attributes };
  const { isRight, message } = await judgeSolution(typed, { kind: 'exercise', ...question }, solution.text);
  const advice = question.free ? '' : ' To allow other calls that print, add `free` to the snippet.';
  return isRight ? [] : [{ line: solution.line, message: `The page would refuse this solution. ${message}${advice}` }];
}

export async function judge(engine: Engine, example: Example, options: TypeScriptRunOptions): Promise<Verdict[]> {
  const start = await resultsOf(engine, example.source, options);
  const ending = endingProblem(start.results, example.fence, { ...example, options });
  if (ending) return [{ problems: [ending] }];
  const { solution, goal, outputs } = example;
  if (outputs[0] && (await dependsOnSeed(engine, example.source, options, start))) {
    const message = 'The output depends on random numbers. To fix them, add `seed=0` to the fence.';
    return [{ problems: [{ line: outputs[0].line, message }] }];
  }
  const solved = solution && (await resultsOf(engine, solution.text, options));
  const unaimed = solution && !goal ? [{ line: solution.line, message: 'A solution needs a `goal` fence.' }] : [];
  const problems = [...unaimed, ...checkExercise(start, solved, example)];
  if (problems.length === 0) problems.push(...(await checkRules(engine, example, options)));
  return [checkOutput(start, example), { problems }];
}
