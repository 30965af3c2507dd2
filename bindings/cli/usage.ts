// What the command promises its user: the exit codes and the error for a wrong command line.
import { parseArgs, type ParseArgsConfig } from 'node:util';
import type { Outcome } from '../types.ts';

export const EXIT_CODES: Record<Outcome | 'usage', number> = {
  finished: 0,
  crashed: 1,
  usage: 2,
  'syntax-error': 3,
  unsupported: 4,
  limit: 5,
};

/** Of `check`, whose snippets may each fail in another way. */
export const CHECK_FAILED = 1;

export class UsageError extends Error {}

/** For an action that can only fail through what the user typed. */
export function blamingUsage<T>(action: () => T, explain = (message: string) => message): T {
  try {
    return action();
  } catch (error) {
    throw new UsageError(explain((error as Error).message), { cause: error });
  }
}

export function parseArguments<Options extends ParseArgsConfig['options']>(
  args: string[],
  options: Options,
): ReturnType<typeof parseArgs<{ options: Options; allowPositionals: true }>> {
  const firstSentence = (message: string) => message.replace(/(?<=\.)\s[^]*/, '');
  return blamingUsage(() => parseArgs({ args, options, allowPositionals: true }), firstSentence);
}
