// Colours JavaScript by its words alone, for a listing that must not wait for the editor's parser.

export interface Token {
  start: number;
  end: number;
  kind: string;
}

const KEYWORDS =
  'async await break case catch class const continue default delete do else export extends finally for from function ' +
  'if import in instanceof let new of return static super switch this throw try typeof var void while yield';

const PATTERNS = {
  comment: /\/\/.*|\/\*[^]*?(?:\*\/|$)/,
  string: /'(?:[^'\\\n]|\\.)*'?|"(?:[^"\\\n]|\\.)*"?|`(?:[^`\\]|\\[^])*`?/,
  literal: /\d[\w.]*|(?:true|false|null)\b/,
  keyword: new RegExp(`(?<![^.]\\.)(?:${KEYWORDS.replaceAll(' ', '|')})\\b`),
  type: /(?<=\b(?:new|class) )[\w$]+(?![\w$.])/,
  call: /[\w$]+(?=\()/,
  plain: /[\w$]+/,
};
const KINDS = Object.keys(PATTERNS);
const TOKEN = new RegExp(
  Object.values(PATTERNS)
    .map(({ source }) => `(${source})`)
    .join('|'),
  'g',
);

/** The coloured stretches, in order. */
export function highlight(text: string): Token[] {
  return Array.from(text.matchAll(TOKEN), (match) => ({
    start: match.index,
    end: match.index + match[0].length,
    kind: KINDS[match.indexOf(match[0], 1) - 1] ?? 'plain',
  })).filter(({ kind }) => kind !== 'plain');
}
