#!/usr/bin/env node
// The `loopscope` command: chooses the subcommand, and turns its failures into messages and exit codes.
import { readFileSync } from 'node:fs';
import { runCommand } from './run-command.ts';
import { EXIT_CODES, HELP, UsageError } from './usage.ts';

function version(): string {
  const manifest = readFileSync(new URL('../../../package.json', import.meta.url), 'utf8');
  return (JSON.parse(manifest) as { version: string }).version;
}

async function main(args: string[]): Promise<number> {
  const [command, ...rest] = args;
  if (command === 'help' || args.includes('--help') || args.includes('-h')) {
    console.log(HELP);
  } else if (command === '--version' || command === '-v') {
    console.log(version());
  } else if (command === 'run') {
    return runCommand(rest);
  } else {
    const problem = command === undefined ? 'Name a command' : `There is no command "${command}"`;
    throw new UsageError(`${problem}. To run a file: loopscope run FILE`);
  }
  return EXIT_CODES.finished;
}

// A reader such as `head` may close the pipe before the output ends.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});

try {
  process.exitCode = await main(process.argv.slice(2));
} catch (error) {
  if (!(error instanceof UsageError)) throw error;
  console.error(`loopscope: ${error.message}\nSee \`loopscope --help\`.`);
  process.exitCode = EXIT_CODES.usage;
}
