// The three ways to pass a state on: a link, an element and an iframe.
import { toJson, writeLink, type LinkState } from 'loopscope/link';
import { compactHeight, TWO_COLUMNS } from '../player/panels.ts';
import { pageFor, type Shared } from './opening.ts';

export type Forms = Record<'link' | 'element' | 'iframe', string>;

/** A line that is blank would end the element if it were pasted into Markdown. */
const escapeText = (text: string) =>
  text
    .replaceAll('&', '&amp;')
    .replaceAll('<', '&lt;')
    .replace(/\n(?=[ \t]*\n)/g, '&#10;');

function attribute([name, value]: [string, string | number | boolean | undefined]): string {
  if (value === undefined) return '';
  if (value === true) return ` ${name}`;
  const text = escapeText(String(value)).replaceAll('\n', '&#10;');
  return text.includes('"') ? ` ${name}='${text.replaceAll("'", '&#39;')}'` : ` ${name}="${text}"`;
}

/** The style sheet holds an embed's room until the script arrives, wherever in a page the two are pasted. */
export const tagsFor = (playground: string): string =>
  `<link rel="stylesheet" href="${new URL('embed.css', playground).href}">
<script type="module" src="${new URL('embed.js', playground).href}"></script>`;

function elementFor({ snippet, moment, note, view }: Shared, isQuiz: boolean, playground: string): string {
  const { source, host, module, typescript, ...rest } = snippet;
  const options = toJson(rest);
  const attributes = {
    host,
    module,
    typescript,
    start: isQuiz ? undefined : moment,
    ...view,
    panels: view?.panels?.join(' '),
    quiz: isQuiz || undefined,
    [isQuiz ? 'prompt' : 'note']: note,
    options: options === '{}' ? undefined : options,
    // A block loses the space that it starts with, and a moment is named by its line and column.
    source: /^\s/.test(source) ? source : undefined,
  };
  return [
    tagsFor(playground),
    `<loop-scope${Object.entries(attributes).map(attribute).join('')}>`,
    `<pre><code>${escapeText(source.trimEnd())}</code></pre>`,
    '</loop-scope>',
  ].join('\n');
}

async function iframeFor(state: LinkState, lineCount: number, playground: string): Promise<string> {
  // The width that it will get is not known, so its height lies between those for one column and for two.
  const height = Math.round((compactHeight(lineCount, 0) + compactHeight(lineCount, TWO_COLUMNS)) / 20) * 10;
  const url = new URL('embed.html', playground).href + (await writeLink(state));
  return `<iframe src="${escapeText(url)}" title="Loopscope example" width="100%" height="${height}" loading="lazy" frameborder="0"></iframe>`;
}

export async function formsOf(shared: Shared, isQuiz: boolean, playground: string): Promise<Forms> {
  const { snippet, note, view } = shared;
  const state: LinkState = isQuiz ? { practice: { questions: [{ kind: 'quiz', snippet, prompt: note }] } } : shared;
  return {
    link: pageFor(state, playground).href + (await writeLink({ ...state, view: undefined })),
    element: elementFor(shared, isQuiz, playground),
    iframe: await iframeFor({ ...state, view }, snippet.source.trimEnd().split('\n').length, playground),
  };
}
