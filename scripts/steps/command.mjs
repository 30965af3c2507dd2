// Runs the programs that the scripts drive, from the root of the project.
import { spawnSync } from 'node:child_process';
import { accessSync, constants } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('../..', import.meta.url));

/** A failure that its message explains, so that no stack is printed. */
export class ScriptError extends Error {}

/**
 * @param {string} command
 * @param {string[]} args
 * @param {{ cwd?: string, env?: NodeJS.ProcessEnv }} [options]
 */
export function run(command, args, { cwd = root, env } = {}) {
  const { status, error } = spawnSync(command, args, { cwd, env: { ...process.env, ...env }, stdio: 'inherit' });
  if (status !== 0) throw new ScriptError(`${command} failed${error ? `: ${error.message}` : '.'}`);
}

/**
 * The full path of a program on the PATH.
 * @param {string} command
 */
export function which(command) {
  const candidates = (process.env.PATH ?? '').split(path.delimiter).map((folder) => path.join(folder, command));
  return candidates.find((file) => {
    try {
      accessSync(file, constants.X_OK);
      return true;
    } catch {
      return false;
    }
  });
}

/**
 * The entries of `parts` that the command line names, or all but those that run only `onRequest`.
 * @template Part
 * @param {Record<string, Part>} parts
 * @param {string[]} [onRequest]
 * @returns {[string, Part][]}
 */
export function chosenParts(parts, onRequest = []) {
  const names = process.argv.slice(2);
  const unknown = names.find((name) => !Object.hasOwn(parts, name));
  if (unknown) throw new ScriptError(`There is no part "${unknown}". The parts are: ${Object.keys(parts).join(', ')}.`);
  return Object.entries(parts).filter(([name]) =>
    names.length === 0 ? !onRequest.includes(name) : names.includes(name),
  );
}

/**
 * Says whether `action` succeeded. If not, its message is printed and the script will exit with 1.
 * @param {() => void} action
 */
export function attempt(action) {
  try {
    action();
    return true;
  } catch (error) {
    if (!(error instanceof ScriptError)) throw error;
    console.error(error.message);
    process.exitCode = 1;
    return false;
  }
}
