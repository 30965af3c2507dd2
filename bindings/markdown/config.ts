// Reads loopscope.config.json, through which a library's own docs get the library and their hidden set-up code.
import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { checkOptions } from '../options.ts';
import type { Host } from '../types.ts';
import type { TypeScriptRunOptions } from '../typescript.ts';
import type { Example } from './examples.ts';

const FILE_NAME = 'loopscope.config.json';
const KEYS = ['host', 'packages', 'setup'];

/** With the text of each file in place of its path. */
export interface Config {
  host?: Host;
  packages: Record<string, { file: string; text: string }>;
  setup?: string;
}

export class ConfigError extends Error {}

export const NO_CONFIG: Config = { packages: {} };

const readText = (file: string) => new TextDecoder().decode(readFileSync(file));
const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

function parseConfig(file: string): Config {
  const given: unknown = JSON.parse(readText(file));
  if (!isRecord(given)) throw new Error('It must hold an object.');
  const unknown = Object.keys(given).find((key) => !KEYS.includes(key));
  if (unknown) throw new Error(`There is no setting "${unknown}". The settings are ${KEYS.join(', ')}.`);
  const { host, packages = {}, setup } = given;
  if (!isRecord(packages)) throw new Error('"packages" must map each name to the path of its bundle.');
  const readNamed = (key: string, relative: unknown) => {
    if (typeof relative !== 'string') throw new Error(`"${key}" must be the path of a file.`);
    return readText(path.resolve(path.dirname(file), relative));
  };
  const bundles = Object.entries(packages).map(([name, relative]): [string, Config['packages'][string]] => {
    const text = readNamed(name, relative);
    return [name, { text, file: `packages/${name}${path.extname(String(relative))}` }];
  });
  return {
    host: checkOptions({ host }).host,
    packages: Object.fromEntries(bundles),
    setup: setup === undefined ? undefined : readNamed('setup', setup),
  };
}

export function readConfig(file: string): Config {
  try {
    return parseConfig(file);
  } catch (error) {
    throw new ConfigError(`${file}: ${(error as Error).message.replace(/^options\.|^E[A-Z]+: /, '')}`, {
      cause: error,
    });
  }
}

/** The nearest one at or above `folder`. */
export function findConfig(folder: string): string | undefined {
  const file = path.resolve(folder, FILE_NAME);
  const parent = path.resolve(folder, '..');
  if (existsSync(file)) return file;
  return parent === path.resolve(folder) ? undefined : findConfig(parent);
}

/** `chosen` is the path of a config file, or false for none. Left out: the one nearest to the document. */
export function configFor(document: string | undefined, chosen?: string | false): Config {
  const file = chosen ?? findConfig(document === undefined ? '.' : path.dirname(document));
  return file ? readConfig(file) : NO_CONFIG;
}

/** A page carries only the packages that its code names in a string, directly or through another package. */
function packagesNamedIn(texts: string[], { packages }: Config): Config['packages'] {
  const named = new Map<string, Config['packages'][string]>();
  const toSearch = [...texts];
  for (const text of toSearch) {
    for (const [name, bundle] of Object.entries(packages)) {
      if (named.has(name) || !['"', "'", '`'].some((quote) => text.includes(quote + name + quote))) continue;
      named.set(name, bundle);
      toSearch.push(bundle.text);
    }
  }
  return Object.fromEntries(named);
}

/** The options that an example runs with: its own, and the config's unless it says `setup=false`. */
export function optionsOf(example: Example, config: Config): TypeScriptRunOptions {
  const options = { ...example.options };
  if (config.host) options.host ??= config.host;
  if (config.setup && example.attributes.setup !== 'false') options.setup = config.setup;
  const texts = [example.source, options.setup ?? '', ...example.companions.map(({ text }) => text)];
  for (const [name, { file, text }] of Object.entries(packagesNamedIn(texts, config))) {
    options.packages = { ...options.packages, [name]: file };
    options.files = { ...options.files, [file]: text };
  }
  return options;
}
