// Reads the options that name a snippet, for `run` and `link`, and the files that they name.
import path from 'node:path';
import { buffer } from 'node:stream/consumers';
import { numeric } from '../checks.ts';
import { NO_CONFIG, readConfig, withConfig } from '../markdown/config.ts';
import { checkOptions } from '../options.ts';
import type { Host } from '../types.ts';
import { isTypeScriptFile, type TypeScriptRunOptions } from '../typescript.ts';
import { decode, readText } from './files.ts';
import { blamingUsage, UsageError, type parseArguments } from './usage.ts';

export interface RunArguments {
  /** Undefined for standard input. */
  file: string | undefined;
  source: string;
  options: TypeScriptRunOptions;
  /** The host to try first, if `options` names none. */
  likelyHost: Host;
}

export const SNIPPET_OPTIONS = {
  host: { type: 'string' },
  module: { type: 'boolean' },
  script: { type: 'boolean' },
  file: { type: 'string', multiple: true },
  html: { type: 'string' },
  click: { type: 'string', multiple: true },
  seed: { type: 'string' },
  work: { type: 'string' },
  config: { type: 'string' },
} as const;

type Parsed = ReturnType<typeof parseArguments<typeof SNIPPET_OPTIONS>>;

async function readSource(file: string | undefined): Promise<string> {
  if (file === undefined && process.stdin.isTTY) throw new UsageError('Name a file to run, or pipe one in.');
  return file === undefined || file === '-' ? decode(await buffer(process.stdin)) : readText(file);
}

/** A URL may hold `=` itself, so the path is what follows the last one. */
function readSuppliedFile(argument: string, folder: string): [name: string, text: string] {
  const separator = argument.lastIndexOf('=');
  if (separator > 0) return [argument.slice(0, separator), readText(argument.slice(separator + 1))];
  return [path.relative(folder, argument).replaceAll(path.sep, '/'), readText(argument)];
}

function moduleByExtension(file: string): boolean | undefined {
  if (/\.m[jt]s$/.test(file)) return true;
  return /\.c[jt]s$/.test(file) ? false : undefined;
}

export async function readRunArguments({ values, positionals }: Parsed): Promise<RunArguments> {
  if (positionals.length > 1) throw new UsageError('Name one file to run. Give it the others with --file.');
  if (values.module && values.script) throw new UsageError('--module and --script exclude each other.');
  const file = positionals[0] === '-' ? undefined : positionals[0];
  const name = file ?? '';
  const unchecked = {
    host: values.host,
    module: values.script ? false : (values.module ?? moduleByExtension(name)),
    html: values.html && readText(values.html),
    files: Object.fromEntries((values.file ?? []).map((argument) => readSuppliedFile(argument, path.dirname(name)))),
    inputs: values.click?.map((target) => ({ type: 'click', target })),
    seed: numeric(values.seed),
    limits: { work: numeric(values.work) },
  };
  const asFlag = (message: string) => message.replace(/^options\.(limits\.)?/, '--');
  const options = blamingUsage(() => checkOptions(unchecked), asFlag);
  const source = await readSource(positionals[0]);
  const typescript = isTypeScriptFile(name) || undefined;
  const looksLikeNode = typescript ?? (moduleByExtension(name) !== undefined || source.startsWith('#!'));
  const needsPage = values.html !== undefined || values.click !== undefined;
  const config = values.config === undefined ? NO_CONFIG : readConfig(values.config);
  const texts = [source, ...Object.values(unchecked.files)];
  return {
    file,
    source,
    options: withConfig({ ...options, typescript }, texts, config),
    likelyHost: looksLikeNode && !needsPage ? 'node' : 'browser',
  };
}
