// Checks what a caller passes to `run`, so that the engine only meets options of the declared types.
import { boolean, expecting, fields, listOf, number, object, oneOf, recordOf, string, type Check } from './checks.ts';
import type { Question } from './explanations.ts';
import type { FileEntry, Input, InputType, Limits, RunOptions, ScheduleEntry } from './types.ts';

const duration = number('a number of milliseconds, 0 or more', (value) => value >= 0 && Number.isFinite(value));
const limit = number('a number, 0 or more', (value) => value >= 0);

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

const wholeNumber = (least: number) =>
  number(`a whole number, ${least} or more`, (value) => value === value >>> 0 && value >= least);
const scheduleEntry = fields<ScheduleEntry>(
  {
    choice: string,
    file: string,
    line: wholeNumber(0),
    column: wholeNumber(0),
    occurrence: wholeNumber(1),
    agent: wholeNumber(0),
    delay: duration,
  },
  ['choice', 'line', 'column', 'occurrence', 'delay'],
);

const runOptions = fields<RunOptions>({
  host: oneOf('browser', 'node'),
  module: boolean,
  html: string,
  files: recordOf(file),
  packages: recordOf(string),
  setup: string,
  inputs: listOf(input),
  schedule: listOf(scheduleEntry),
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

const index = number('a whole number, 0 or more', (value) => Number.isSafeInteger(value) && value >= 0);
const indexes = listOf(index);
const time = number('a number of milliseconds', (value) => !Number.isNaN(value));
const question = fields<Question>({
  job: index,
  frame: index,
  limit,
  openLimit: limit,
  ids: indexes,
  open: indexes,
  from: index,
  to: index,
  start: time,
  end: time,
});

export const checkQuestion = (options: unknown): Question => question(options, 'options');
export const checkTime = (value: unknown): number => time(value, 'The time');
export const checkSource = (source: unknown): string => string(source, 'The source');
export const checkListLimit = (value: unknown): number => limit(value, 'The limit');
