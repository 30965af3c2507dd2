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
  /** Lets a solution change and add calls that print. */
  free?: boolean;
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

/** The path of the first field, at any depth, that checking has left out. */
function droppedField(given: unknown, kept: unknown): string | undefined {
  if (typeof kept !== 'object' || kept === null) return undefined;
  for (const [key, value] of Object.entries(given as object)) {
    if ((value ?? null) === null) continue;
    if (!Object.hasOwn(kept, key)) return key;
    const inner = droppedField(value, Reflect.get(kept, key));
    if (inner !== undefined) return `${key}.${inner}`;
  }
  return undefined;
}

/** An option that this release does not know would change the run, so it cannot be passed over as other fields are. */
const snippet: Check<LinkSnippet> = (value, name) => {
  const given = object(value, name);
  const known: LinkSnippet = { ...ownFields(given, name), ...checkOptions(given) };
  if (known.html) known.html = withPlainBreaks(known.html);
  const unknown = droppedField(given, known);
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
    free: boolean,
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
