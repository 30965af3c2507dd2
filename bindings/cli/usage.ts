// What the command promises its user: the help text, the exit codes and the error for a wrong command line.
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

export const HELP = `Usage: loopscope run [FILE] [options]

Runs JavaScript, erasable TypeScript or an HTML page on a virtual clock, and prints
what Chromium or Node 24 would print. With no FILE, or with -, reads standard input.

Options:
  --host browser|node  The runtime to model. Left out: Node for a .cjs, .mjs or TypeScript
                       file and after a #! line, else the browser; but the other host if
                       the snippet uses a name that only that one has.
  --module, --script   Run as an ES module, or as a classic script (CommonJS in Node).
                       Left out: by the file's extension, else a module only if it must be.
  --file PATH          Let the snippet import, require, read or fetch this file, by its path
                       from the snippet's folder. It sees no other. May be repeated.
  --file NAME=PATH     The same under another name, or as the reply to a URL.
  --html PATH          The body of the snippet's page.
  --click SELECTOR     A real click, 400 virtual ms after the last. May be repeated.
  --seed NUMBER        The seed of Math.random. Default: 0.
  --work NUMBER        Stop after this many units of work, or never with Infinity.
  -h, --help           Print this text.
  -v, --version        Print the version.

Exit codes:
  0  it finished            2  the command line is wrong   4  it needs something unsupported
  1  an error was uncaught  3  it has a syntax error       5  it was stopped at a limit`;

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
