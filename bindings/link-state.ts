// What a link holds, and the check that a link from anywhere holds just that. Links are stored data: a field that has
// been released keeps its name and its meaning.
import { boolean, fields, listOf, object, oneOf, string, type Check } from './checks.ts';
import { checkOptions } from './options.ts';
import type { TypeScriptRunOptions } from './typescript.ts';

/** A source with the options of its run. */
export interface LinkSnippet extends TypeScriptRunOptions {
  source: string;
}

/** What a student did with a question. */
export interface Answer {
  /** Their code, for an exercise. */
  source?: string;
  /** The lines that they first predicted. */
  prediction?: string[];
}

export interface Question {
  /** A quiz asks what the snippet prints. An exercise asks to change it until it prints `goal`. */
  kind: 'quiz' | 'exercise';
  snippet: LinkSnippet;
  title?: string;
  prompt?: string;
  goal?: string[];
  answer?: Answer;
}

export interface Practice {
  title?: string;
  /** Who gave the answers. */
  student?: string;
  questions: Question[];
}

/** How an embed or an iframe presents the snippet. */
export interface View {
  panels?: string[];
  autoplay?: boolean;
  readonly?: boolean;
  theme?: 'light' | 'dark';
}

/** It has a `snippet`, a `practice` or both. */
export interface LinkState {
  snippet?: LinkSnippet;
  /** From `run.nameMoment`. */
  moment?: string;
  /** Plain text. */
  note?: string;
  view?: View;
  practice?: Practice;
}

export type LinkProblem = 'damaged' | 'newer' | 'too-large';

/** Its message is a sentence about "it", the link. Code in it stands between backticks. */
export class LinkError extends Error {
  override readonly name = 'LinkError';
  readonly problem: LinkProblem;

  constructor(problem: LinkProblem, message: string, options?: ErrorOptions) {
    super(message, options);
    this.problem = problem;
  }
}

/** The engine's own limit, in UTF-16 code units. */
const LONGEST_SOURCE = 2 ** 20;

/** The editor counts a line break as one character, and so must the engine. */
const withPlainBreaks = (text: string) => text.replace(/\r\n?/g, '\n');

const source: Check<string> = (value, name) => {
  const text = withPlainBreaks(string(value, name));
  if (text.length <= LONGEST_SOURCE) return text;
  throw new LinkError('too-large', 'Its code is longer than the limit of 1,048,576 characters.');
};

const ownFields = fields<Pick<LinkSnippet, 'source' | 'typescript'>>({ source, typescript: boolean }, ['source']);

/** An option that this release does not know would change the run, so it cannot be passed over as other fields are. */
const snippet: Check<LinkSnippet> = (value, name) => {
  const given = object(value, name);
  const known: LinkSnippet = { ...ownFields(given, name), ...checkOptions(given) };
  if (known.html) known.html = withPlainBreaks(known.html);
  const unknown = Object.keys(given).find((key) => !Object.hasOwn(known, key) && (given[key] ?? null) !== null);
  if (unknown === undefined) return known;
  throw new LinkError('newer', `It uses the option \`${unknown.slice(0, 40)}\`, which needs a newer Loopscope.`);
};

const lines = listOf(string);

const question = fields<Question>(
  {
    kind: oneOf('quiz', 'exercise'),
    snippet,
    title: string,
    prompt: string,
    goal: lines,
    answer: fields<Answer>({ source, prediction: lines }),
  },
  ['kind', 'snippet'],
);

const state = fields<LinkState>({
  snippet,
  moment: string,
  note: string,
  view: fields<View>({ panels: lines, autoplay: boolean, readonly: boolean, theme: oneOf('light', 'dark') }),
  practice: fields<Practice>({ title: string, student: string, questions: listOf(question) }, ['questions']),
});

/** Returns a plain copy. Throws a LinkError, or a TypeError that names the field of the wrong type. */
export function checkLinkState(value: unknown): LinkState {
  const checked = state(value, 'link');
  if (checked.snippet ?? checked.practice?.questions.length) return checked;
  throw new TypeError('A link needs a snippet or a question.');
}
