// How numbers, names and the engine's sentences are written on the page.
import { html, type TemplateResult } from 'lit';
import type { Host } from 'loopscope';

export const HOST_NAMES: Record<Host, string> = { browser: 'Browser', node: 'Node' };

// Making a format costs a hundred times as much as using one.
const WHOLE = new Intl.NumberFormat('en-US', { maximumFractionDigits: 0 });
const TENTHS = new Intl.NumberFormat('en-US', { maximumFractionDigits: 1 });

export const count = (value: number): string => WHOLE.format(value);

export const countOf = (value: number, one: string, many = `${one}s`): string =>
  `${count(value)} ${value === 1 ? one : many}`;

export const milliseconds = (time: number): string => `${(time < 100 ? TENTHS : WHOLE).format(time)} ms`;

/** Many chat programs cut a message at about this length. */
const LONG_LINK = 2000;

export const lengthWarning = ({ length }: string): string | undefined =>
  length > LONG_LINK ? `${count(length)} characters: a chat program may cut it short.` : undefined;

/** Sets what stands between backticks as code. */
export function sentence(text: string): (string | TemplateResult)[] {
  return text.split(/`([^`]+)`/).map((part, index) => (index % 2 === 1 ? html`<code>${part}</code>` : part));
}
