// Runs a snippet in every order that it can take.
import type { Diagnosis, Engine, Outcome } from '../../types.ts';
import { ordersWithTypes, runWithTypes, type TypeScriptRunOptions } from '../../typescript.ts';
import { keyOf, printedLines } from './printed.ts';

export interface Result {
  lines: string[];
  outcome: Outcome;
  /** Only if something went wrong. */
  diagnosis: Diagnosis | undefined;
  /** The first error that went uncaught. */
  uncaught: string | undefined;
}

export interface Results {
  /** The commonest order first. */
  results: Result[];
  complete: boolean;
  random: boolean;
}

const SEEDS_TO_TRY = 16;

async function summaryOf(engine: Engine, source: string, options: TypeScriptRunOptions) {
  const run = await runWithTypes(engine, source, { ...options, trace: false });
  run.dispose();
  return run;
}

export async function resultsOf(engine: Engine, source: string, options: TypeScriptRunOptions): Promise<Results> {
  const { orders, complete, random } = await ordersWithTypes(engine, source, { ...options, trace: false });
  const results: Result[] = [];
  for (const { output, outcome, schedule } of orders) {
    const uncaught = output.find(({ kind }) => kind === 'uncaught')?.text;
    const isClean = outcome === 'finished' && uncaught === undefined;
    const diagnosis = isClean ? undefined : (await summaryOf(engine, source, { ...options, schedule })).diagnosis;
    results.push({ lines: printedLines(output), outcome, diagnosis, uncaught });
  }
  return { results, complete, random };
}

/** Whether other random numbers give an output that is none of `results`, where the author has not chosen a seed. */
export async function dependsOnSeed(
  engine: Engine,
  source: string,
  options: TypeScriptRunOptions,
  { results, random }: Results,
): Promise<boolean> {
  if (!random || options.seed !== undefined) return false;
  const known = new Set(results.map(({ lines }) => keyOf(lines)));
  for (let seed = 1; seed <= SEEDS_TO_TRY; seed++) {
    const { output, outcome } = await summaryOf(engine, source, { ...options, seed });
    if (!known.has(keyOf(printedLines(output)))) return true;
    if (outcome === 'limit') break;
  }
  return false;
}
