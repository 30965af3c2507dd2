// Reads loopscope.config.json, through which a library's own docs get the library and their hidden set-up code.
import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { object, string } from '../checks.ts';
import { checkOptions } from '../options.ts';
import type { Host } from '../types.ts';
import type { TypeScriptRunOptions } from '../typescript.ts';
import type { Example } from './examples.ts';

const FILE_NAME = 'loopscope.config.json';
const KEYS = ['host', 'packages', 'setup', 'playground'];

/** With the text of each file in place of its path. */
export interface Config {
  host?: Host;
  packages: Record<string, { file: string; text: string }>;
  setup?: string;
  /** The URL that links and "Open in playground" lead to. */
  playground?: string;
}

export class ConfigError extends Error {}

export const NO_CONFIG: Config = { packages: {} };

const readText = (file: string) => new TextDecoder().decode(readFileSync(file));

function parseConfig(file: string): Config {
  const given = object(JSON.parse(readText(file)), 'The config');
  const unknown = Object.keys(given).find((key) => !KEYS.includes(key));
  if (unknown) throw new Error(`There is no setting "${unknown}". The settings are ${KEYS.join(', ')}.`);
  const { host, packages = {}, setup, playground } = given;
  const readNamed = (key: string, relative: unknown) => {
    if (typeof relative !== 'string') throw new Error(`"${key}" must be the path of a file.`);
    return readText(path.resolve(path.dirname(file), relative));
  };
  const bundles = Object.entries(object(packages, '"packages"')).map(
    ([name, relative]): [string, Config['packages'][string]] => {
      const text = readNamed(name, relative);
      return [name, { text, file: `packages/${name}${path.extname(String(relative))}` }];
    },
  );
  return {
    host: checkOptions({ host }).host,
    packages: Object.fromEntries(bundles),
    setup: setup === undefined ? undefined : readNamed('setup', setup),
    playground: playground === undefined ? undefined : string(playground, '"playground"'),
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
function findConfig(folder: string): string | undefined {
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

function withPackages(options: TypeScriptRunOptions, packages: Config['packages']): TypeScriptRunOptions {
  const bundles = Object.entries(packages);
  if (bundles.length === 0) return options;
  return {
    ...options,
    packages: Object.fromEntries(bundles.map(([name, { file }]) => [name, file])),
    files: { ...options.files, ...Object.fromEntries(bundles.map(([, { file, text }]) => [file, text])) },
  };
}

/** A snippet's own options, with what the config adds. `texts` is the code that may name a package. */
export function withConfig(options: TypeScriptRunOptions, texts: string[], config: Config): TypeScriptRunOptions {
  const { host = config.host, setup = config.setup } = options;
  const packages = packagesNamedIn([...texts, setup ?? ''], config);
  return withPackages({ ...options, ...(host && { host }), ...(setup && { setup }) }, packages);
}

/** The options that an example runs with. `setup=false` on its fence leaves the set-up code out. */
export function optionsOf({ options, source, companions, attributes }: Example, config: Config): TypeScriptRunOptions {
  const texts = [source, ...companions.map(({ text }) => text)];
  return withConfig(options, texts, attributes.setup === 'false' ? { ...config, setup: undefined } : config);
}

/** The JSON that an embed's `config` attribute points to. */
export function sharedOptions({ packages, setup }: Config): string {
  return JSON.stringify(withPackages({ setup }, packages));
}
