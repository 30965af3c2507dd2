// Turns one Markdown file of the tutorial into HTML that is complete without a script.
import loopscope from 'loopscope/markdown-it';
import MarkdownIt from 'markdown-it';
import { pageName, questionOf } from './documents.mjs';
import { highlight } from './highlight.mjs';

/**
 * @typedef {import('loopscope/markdown').Example} Example
 * @typedef {ReturnType<typeof md.parse>[number]} Token
 * @typedef {object} Article
 * @property {import('./documents.mjs').Document} document
 * @property {string} title As plain text.
 * @property {string} summary The first paragraph, as plain text.
 * @property {string} summaryHtml
 * @property {string} body
 * @property {string[]} questionIds What the reader's progress is stored under.
 */

const md = new MarkdownIt({ typographer: true, highlight: (code, language) => highlight(code, language, escape) });

/** @type {(text: string) => string} */
export const escape = md.utils.escapeHtml;

/** @param {Example} example */
function placeOf({ options: { host, module } }) {
  if (host === 'node') return module ? 'Node, as an ES module' : 'Node';
  return module ? 'Browser, as a module' : 'Browser';
}

/** @type {NonNullable<import('loopscope/markdown-it').PluginOptions['customize']>} */
function customize(markup, fence, example) {
  if (!markup) return markup;
  const question = questionOf(example);
  /** @type {(text: string, attributes: Record<string, string>, tag?: string) => NonNullable<typeof markup>} */
  const box = (text, attributes, tag = 'div') => ({
    ...markup,
    wrapper: { tag, attributes, label: { tag: 'p', text } },
  });
  if (fence === example.fence) {
    if (question) return box(placeOf(example), { class: 'code', 'data-question': JSON.stringify(question) });
    const attributes = { ...markup.wrapper.attributes, class: 'code' };
    if (!('shuffle' in example.attributes)) return box(placeOf(example), attributes, 'loop-scope');
    return box(placeOf(example), {
      class: 'code',
      'data-shuffle': JSON.stringify({ source: example.source, ...example.options }),
    });
  }
  if (fence === example.goal) return box('Make it print', { class: 'code part printed' });
  if (fence === example.solution) return box('One way to do it', { class: 'code', 'data-answer': 'Show a solution' });
  if (!example.outputs.includes(fence)) return box(markup.wrapper.label?.text ?? 'The page', { class: 'code part' });
  const label = fence === example.outputs[0] ? 'Prints' : 'Or it prints';
  return box(example.stated.endless ? `${label}, and then hangs` : label, {
    class: 'code printed',
    ...(question && { 'data-answer': 'Show the answer' }),
  });
}

md.use(loopscope, { config: false, customize });

/** @param {Token | undefined} inline */
const plainText = (inline) => (inline?.children ?? []).map(({ content }) => content || ' ').join('');

/** @param {string} text */
const slugOf = (text) =>
  text
    .toLowerCase()
    .replace(/[^\p{L}\p{N} -]/gu, '')
    .trim()
    .replace(/ +/g, '-');

/**
 * Links between the files work where the Markdown is read as it is, and here they become links between the pages.
 * @param {Token[]} tokens
 */
function linkToPages(tokens) {
  for (const link of tokens.flatMap(({ children }) => children ?? []).filter(({ type }) => type === 'link_open')) {
    const [, file, section = ''] = /^([^:#]+\.md)(#.*)?$/.exec(String(link.attrGet('href'))) ?? [];
    if (file) link.attrSet('href', `${pageName(file)}.html${section}`);
  }
}

/**
 * In a section with a question, all from its answer on is folded away.
 * @param {Token[]} tokens
 */
function renderSection(tokens) {
  const html = md.renderer.render(tokens, md.options, {});
  const answer = /<div [^>]*data-answer="([^"]*)"/.exec(html);
  if (!answer) return html;
  const [open, folded] = [html.slice(0, answer.index), html.slice(answer.index)];
  return `${open}<details class="answer"><summary>${answer[1]}</summary>\n${folded}</details>\n`;
}

/**
 * @param {import('./documents.mjs').Document} document
 * @returns {Article}
 */
export function renderArticle(document) {
  const tokens = md.parse(document.text, { path: document.file });
  if (tokens[0]?.tag !== 'h1' || tokens[3]?.tag !== 'p') {
    throw new Error(`${document.file} must start with a title and a paragraph that sums it up.`);
  }
  linkToPages(tokens);
  const starts = tokens.flatMap(({ type, tag }, index) => (type === 'heading_open' && tag === 'h2' ? index : []));
  /** @type {string[]} */
  const questionIds = [];
  const slugs = new Set();
  const sections = [0, ...starts].map((start, index) => {
    const html = renderSection(tokens.slice(start, starts[index]));
    const slug = slugOf(plainText(tokens[start + 1]));
    const questionCount = html.split('data-question="').length - 1;
    if (questionCount > Math.min(index, 1) || (index > 0 && slugs.size === slugs.add(slug).size)) {
      const line = (tokens[start]?.map?.[0] ?? 0) + 1;
      throw new Error(
        `${document.file}:${line}  Each section needs its own \`##\` heading, and may hold one question.`,
      );
    }
    if (index === 0) return html;
    if (questionCount === 0) return `<section id="${slug}">\n${html}</section>\n`;
    questionIds.push(`${document.name}/${slug}`);
    return `<section id="${slug}" data-questions="${questionIds.at(-1)}">\n${html}</section>\n`;
  });
  return {
    document,
    title: plainText(tokens[1]),
    summary: plainText(tokens[4]),
    summaryHtml: md.renderer.render(tokens.slice(3, 6), md.options, {}),
    body: sections.join(''),
    questionIds,
  };
}
