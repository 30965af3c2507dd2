// The words in the timeline, and the room that they take.
import type { Delay, OutputEntry, Span } from 'loopscope';
import { count, milliseconds } from '../../wording.ts';

/** The advance of the code font at 11 px. */
export const CHARACTER = 6.62;
/** How many letters of a label are sure to show before the reader zooms out. */
const SURE_LETTERS = 12;
const OUTPUT_LABEL = 16;

export const KINDS: Record<Span['kind'], { row: string; one: string }> = {
  task: { row: 'Tasks', one: 'task' },
  render: { row: 'Frames', one: 'rendering step' },
  tick: { row: 'nextTick', one: 'nextTick callback' },
  microtask: { row: 'Microtasks', one: 'microtask' },
};

const DELAYS: Record<Delay['kind'], string> = {
  timer: 'Timer',
  input: 'Input',
  message: 'Message',
  io: 'I/O',
  frame: 'Frame',
};

export const delayLabel = ({ kind, text }: Delay): string => `${DELAYS[kind]}: ${text}`;

export function cut(text: string, length: number): string {
  if (text.length <= length) return text;
  return length < 2 ? '' : `${text.slice(0, length - 1).replace(/[\ud800-\udbff]$/, '')}…`;
}

/** A bar has room for few letters, and many callbacks begin with the same ones. */
export const spanLabel = (span: Span): string =>
  span.count > 1
    ? `${count(span.count)} jobs`
    : span.label.replace(/^(?:(?:\([^()]*\)|\w+) => (?:\{ )?(?=.{12}))?(?:console\.)?/, '');

export const outputLabel = ({ text }: OutputEntry): string => cut(text, OUTPUT_LABEL).replace(/\s+/g, ' ');

export const labelWidth = (text: string): number => Math.min(text.length, SURE_LETTERS) * CHARACTER + 6;

/** A time with as many decimals as it takes to tell times that are `precision` apart. */
export function exactTime(time: number, precision: number): string {
  const digits = Math.min(3, Math.max(0, -Math.floor(Math.log10(precision))));
  return `${time.toLocaleString('en-US', { maximumFractionDigits: digits })} ms`;
}

/** A sentence, with code between backticks. */
export function describe(span: Span): string {
  const { kind, label, line, origin, start, end, delay } = span;
  const [from, to] = [milliseconds(start), milliseconds(end)];
  const when = from === to ? `at ${from}` : `from ${from} to ${to}`;
  const name = `\`${label.replaceAll('`', "'")}\``;
  if (span.count > 1) return `${count(span.count)} jobs ${when}, starting with ${name}. Zoom in to tell them apart.`;
  const source = [origin, line > 0 ? `line ${line}` : ''].filter(Boolean).join(', ');
  return `${name}: a ${KINDS[kind].one}${source && ` (${source})`} ${when}.${delay ? ` ${delayLabel(delay)}.` : ''}`;
}
