#!/usr/bin/env node
// The `loopscope` command: chooses the subcommand, and turns its failures into messages and exit codes.
import { readFileSync } from 'node:fs';
import { ConfigError } from '../markdown/config.ts';
import { HELP, OVERVIEW } from './help.ts';
import { EXIT_CODES, UsageError } from './usage.ts';

type Name = keyof typeof HELP;

/** Each is loaded only when it is called, for a quick start. */
const COMMANDS: Record<Name, (args: string[]) => Promise<number>> = {
  run: async (args) => (await import('./run-command.ts')).runCommand(args),
  check: async (args) => (await import('./check/command.ts')).checkCommand(args),
  link: async (args) => (await import('./link-command.ts')).linkCommand(args),
  serve: async (args) => (await import('./serve-command.ts')).serveCommand(args),
  assets: async (args) => (await import('./assets-command.ts')).assetsCommand(args),
};

const isCommand = (word = ''): word is Name => Object.hasOwn(COMMANDS, word);

function version(): string {
  const manifest = readFileSync(new URL('../../../package.json', import.meta.url), 'utf8');
  return (JSON.parse(manifest) as { version: string }).version;
}

async function main(args: string[]): Promise<number> {
  const [command, ...rest] = args;
  if (command === 'help' || args.includes('--help') || args.includes('-h')) {
    const topic = args.find(isCommand);
    console.log(topic ? HELP[topic] : OVERVIEW);
  } else if (command === '--version' || command === '-v') {
    console.log(version());
  } else if (isCommand(command)) {
    return COMMANDS[command](rest);
  } else {
    const problem = command === undefined ? 'Name a command' : `There is no command "${command}"`;
    throw new UsageError(`${problem}. The commands are ${Object.keys(COMMANDS).join(', ')}.`);
  }
  return EXIT_CODES.finished;
}

// A reader such as `head` may close the pipe before the output ends.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});

const args = process.argv.slice(2);
try {
  process.exitCode = await main(args);
} catch (error) {
  if (!(error instanceof UsageError || error instanceof ConfigError)) throw error;
  console.error('%s', `loopscope: ${error.message}`);
  if (error instanceof UsageError) console.error(`See \`loopscope ${isCommand(args[0]) ? `${args[0]} ` : ''}--help\`.`);
  process.exitCode = EXIT_CODES.usage;
}
