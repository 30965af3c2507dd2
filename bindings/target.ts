// Checks what a caller passes to `run.find`, and puts it as the engine takes it.
import { boolean, fields, number, oneOf, string } from './checks.ts';
import type { Target } from './reader-types.ts';

const KINDS = ['statement', 'job', 'output', 'line', 'step'];
const unit = oneOf('step', 'statement', 'job', 'output');

const line = number('a line number, 1 or more', (value) => value >= 1 && value === value >>> 0);
const place = fields<Exclude<Target, string>>({ line, file: string }, ['line']);
const direction = fields<{ backwards?: boolean }>({ backwards: boolean });

export function nativeTarget(target: unknown, options: unknown = {}): [number, boolean, number, string] {
  const { backwards = false } = direction(options, 'options');
  if (typeof target !== 'object') return [KINDS.indexOf(unit(target, 'The target')), backwards, 0, ''];
  const given = place(target, 'target');
  return [KINDS.indexOf('line'), backwards, given.line, given.file ?? 'main.js'];
}
