// A quiz: the lines to choose from, a prediction as people paste it, and whether it is right.
import type { Orders } from '../order-types.ts';
import { firstDifference, printedLines, quote, tidyLines, type Line, type Verdict } from './lines.ts';

export interface PredictionVerdict extends Verdict {
  /** How many lines of the prediction come before its first mistake. */
  rightLines: number;
  /** If the line that was predicted there comes later: its text, and its index in the output. */
  later?: Line;
}

const PLAIN_PRINT = /\bconsole\.log\(\s*(['"`])([^'"`\\$%\n]+)\1\s*\)/g;
const DECORATION = /^(?:\/\/ ?(?:=> ?|-> ?)?|[>*•-] |\d+[.):] )|[,;]$/g;
const SEPARATORS = [/ ?(?:→|->|=>|[,;|]) ?/, / /];

/**
 * Every line that is printed, as often as any order prints it, and as decoys the plain texts that the source never gets
 * to print. They are sorted, which gives nothing away.
 */
export function choicesFor(source: string, { orders }: Orders): string[] {
  const most = new Map<string, number>();
  for (const { output } of orders) {
    const counts = new Map<string, number>();
    for (const { text } of printedLines(output)) counts.set(text, (counts.get(text) ?? 0) + 1);
    for (const [text, count] of counts) most.set(text, Math.max(count, most.get(text) ?? 0));
  }
  for (const text of tidyLines(Array.from(source.matchAll(PLAIN_PRINT), ([, , text = '']) => text))) {
    if (!most.has(text)) most.set(text, 1);
  }
  const { compare } = new Intl.Collator('en', { numeric: true });
  return [...most].sort(([a], [b]) => compare(a, b)).flatMap(([text, count]) => Array<string>(count).fill(text));
}

/** Takes numbering, comment marks and quotes off a line, or splits it, wherever that makes it some of `choices`. */
export function readPrediction(text: string, choices: string[]): string[] {
  const known = new Set(choices);
  const recognise = (line: string) => {
    const bare = line.replace(DECORATION, '');
    return [line, bare, bare.replace(/^(['"`‘“])(.*)['"`’”]$/, '$2')].find((form) => known.has(form));
  };
  return tidyLines(text.split(/\r\n?|\n/)).flatMap((line) => {
    if (/^```\w*$/.test(line) && !known.has(line)) return [];
    const splits = SEPARATORS.map((separator) => line.replace(DECORATION, '').split(separator));
    const readings = [[line], ...splits].map((parts) => parts.map(recognise));
    return readings.find((parts) => parts.every((part) => part !== undefined)) ?? line;
  });
}

function describeMistake(index: number, printed: Line | undefined, predicted: string | undefined): string {
  const start = index === 0 ? '' : index === 1 ? 'The first line is right. ' : `The first ${index} lines are right. `;
  if (!printed) return `${start}It prints nothing ${index > 0 ? 'more' : 'at all'}, so no ${quote(predicted ?? '')}.`;
  const next = `${start}${index > 0 ? 'Then' : 'First'} it prints ${quote(printed.text)}`;
  return predicted === undefined ? `${next}, which was left out.` : `${next}, not ${quote(predicted)}.`;
}

/** Any order that a race allows is right. A wrong prediction is held against the order that it follows furthest. */
export function judgePrediction(prediction: string[], { orders, complete, random }: Orders): PredictionVerdict {
  const stated = tidyLines(prediction);
  const caveat = random ? ' It also draws random numbers, so a real run may differ.' : '';
  const closest = orders
    .map(({ output, schedule }) => {
      const lines = printedLines(output);
      return { lines, schedule, index: firstDifference(lines, stated) ?? Infinity };
    })
    .reduce((best, next) => (next.index > best.index ? next : best));
  const { lines, schedule, index } = closest;
  if (index === Infinity) {
    const count = `${complete ? '' : 'at least '}${orders.length}`;
    const race =
      orders.length > 1 ? `It is a race, and this is one of ${count} possible orders.` : 'That is what it prints.';
    return { isRight: true, message: race + caveat, rightLines: stated.length };
  }
  const doubt = complete || orders.length === 1 ? '' : ' This race has more orders than could be tried, though.';
  const race = orders.length > 1 ? 'It is a race, and no order fits. Take the nearest. ' : '';
  return {
    isRight: false,
    message: race + describeMistake(index, lines[index], stated[index]) + doubt + caveat,
    mistake: { schedule, entry: lines[index]?.entry },
    rightLines: index,
    later: lines.slice(index).find(({ text }) => text === stated[index]),
  };
}
