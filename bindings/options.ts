// Checks what a caller passes to `run`, so that the engine only meets options of the declared types.
import type { FileEntry, Input, InputType, Limits, RunOptions } from './types.ts';

/** Returns a plain copy of the value, or throws a TypeError that names it. */
type Check<T> = (value: unknown, name: string) => T;

function describe(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value.length > 40 ? `${value.slice(0, 40)}…` : value);
  if (typeof value === 'function') return 'a function';
  if (typeof value === 'object' && value !== null) return Array.isArray(value) ? 'an array' : 'an object';
  return String(value);
}

function expecting<T>(expected: string, test: (value: unknown) => boolean): Check<T> {
  return (value, name) => {
    if (!test(value)) throw new TypeError(`${name} must be ${expected}, not ${describe(value)}.`);
    return value as T;
  };
}

const number = (expected: string, test: (value: number) => boolean) =>
  expecting<number>(expected, (value) => typeof value === 'number' && test(value));

const oneOf = <T extends string>(...names: T[]) =>
  expecting<T>(`one of ${names.map((name) => `"${name}"`).join(', ')}`, (value) => names.includes(value as T));

const string = expecting<string>('a string', (value) => typeof value === 'string');
const boolean = expecting<boolean>('true or false', (value) => typeof value === 'boolean');
const array = expecting<unknown[]>('an array', Array.isArray);
const object = expecting<Record<string, unknown>>(
  'a plain object',
  (value) => Object.prototype.toString.call(value) === '[object Object]',
);
const duration = number('a number of milliseconds, 0 or more', (value) => value >= 0 && Number.isFinite(value));
const limit = number('a number, 0 or more', (value) => value >= 0);

/** Fields that are null or undefined count as left out. */
function fields<T>(checks: { [Key in keyof T]-?: Check<T[Key]> }, required: (keyof T)[] = []): Check<T> {
  return (value, name) => {
    const given = object(value, name);
    const entries = Object.entries<Check<unknown>>(checks)
      .filter(([key]) => (given[key] ?? null) !== null || required.includes(key as keyof T))
      .map(([key, check]) => [key, check(given[key], `${name}.${key}`)]);
    return Object.fromEntries(entries) as T;
  };
}

function recordOf<T>(check: Check<T>): Check<Record<string, T>> {
  return (value, name) =>
    Object.fromEntries(
      Object.entries(object(value, name)).map(([key, entry]) => [key, check(entry, `${name}["${key}"]`)]),
    );
}

const NEEDED_BY_INPUT: Record<InputType, (keyof Input)[]> = {
  click: ['target'],
  type: ['target', 'text'],
  key: ['key'],
  prompt: [],
  confirm: [],
};
const inputType = oneOf(...(Object.keys(NEEDED_BY_INPUT) as InputType[]));

const input: Check<Input> = (value, name) => {
  const needed = NEEDED_BY_INPUT[inputType(object(value, name).type, `${name}.type`)];
  const checks = { type: inputType, target: string, time: duration, text: string, key: string };
  return fields<Input>(checks, needed)(value, name);
};

const status = number('an HTTP status from 200 to 599', (code) => Number.isInteger(code) && code >= 200 && code <= 599);
const reply = fields<Exclude<FileEntry, string>>({ body: string, status, delay: duration }, ['body']);
const stringOrObject = expecting<string | object>(
  'a string or { body, status, delay }',
  (value) => typeof value === 'string' || typeof value === 'object',
);

function file(value: unknown, name: string): FileEntry {
  const entry = stringOrObject(value, name);
  return typeof entry === 'string' ? entry : reply(entry, name);
}

const runOptions = fields<RunOptions>({
  host: oneOf('browser', 'node'),
  module: boolean,
  html: string,
  files: recordOf(file),
  packages: recordOf(string),
  setup: string,
  inputs: (value, name) => Array.from(array(value, name), (item, index) => input(item, `${name}[${index}]`)),
  seed: number('a whole number from 0 to 4294967295', (seed) => seed === seed >>> 0),
  limits: fields<Limits>({ work: limit, memory: limit, output: limit, steps: limit }),
  trace: boolean,
});

export function checkOptions(given: unknown): RunOptions {
  const options = runOptions(given, 'options');
  const fileName = expecting('the name of an entry of options.files', (name) =>
    Object.hasOwn(options.files ?? {}, name as string),
  );
  recordOf(fileName)(options.packages ?? {}, 'options.packages');
  return options;
}

export const checkSource = (source: unknown): string => string(source, 'The source');
export const checkListLimit = (value: unknown): number => limit(value, 'The limit');
