// The orders of a snippet's output, as text.
import type { Order, Orders } from '../types.ts';

const indented = (text: string) => text.replace(/^/gm, '  ');

function describeOrder({ output, outcome, diagnosis, parting }: Order, index: number): string {
  const heading = `Order ${index + 1}${index === 0 ? ', the usual one' : ''}:`;
  const lines = output.filter(({ kind }) => kind !== 'note').map(({ text }) => indented(text));
  const remarks = [
    ...(index > 0 && diagnosis && outcome !== 'finished' && outcome !== 'crashed' ? [diagnosis.message] : []),
    ...(parting ? [`It parts from order 1 at step ${parting.step + 1}. ${parting.reason}`] : []),
  ];
  return [heading, ...lines, ...remarks].join('\n');
}

function verdict({ orders, complete, random }: Orders): string {
  const found = `${orders.length} ${orders.length === 1 ? 'order' : 'orders'}`;
  const chance = random ? ' The snippet uses random numbers, so another --seed may give other output.' : '';
  if (!complete) return `Found ${found} before the search stopped. There may be more.${chance}`;
  if (orders.length > 1) return `Timing decides which of these ${found} a real run prints.${chance}`;
  if (random) return `There is no race.${chance}`;
  const outcome = orders[0]?.outcome;
  return outcome === 'finished' || outcome === 'crashed'
    ? 'This order is certain: no race or random number changes it.'
    : 'There is no race in what ran.';
}

export const describeOrders = (found: Orders): string =>
  [...found.orders.map(describeOrder), verdict(found)].join('\n\n');
