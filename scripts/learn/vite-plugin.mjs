// The Vite plugin that adds learn/ to the site, and gives the playground its menu of examples from the same files.
import path from 'node:path';
import { root } from '../steps/command.mjs';
import { renderArticle } from './article.mjs';
import { readDocuments } from './documents.mjs';
import { pagesOf } from './pages.mjs';

const MENU = 'virtual:examples';

/** @param {import('./article.mjs').Article[]} articles */
function menuOf(articles) {
  return articles.flatMap(({ title: group, document }) =>
    document.examples.flatMap(({ source, options, attributes: { example: title, first } }) =>
      title ? { group, title, isFirst: first !== undefined, snippet: { source: `${source}\n`, ...options } } : [],
    ),
  );
}

/** @returns {import('vite').Plugin} */
export function learn() {
  const articles = readDocuments().map(renderArticle);
  const pages = new Map(Array.from(pagesOf(articles), ([name, html]) => [path.join(root, `learn/${name}.html`), html]));
  return {
    name: 'learn',
    enforce: 'pre',
    config: () => ({ build: { rolldownOptions: { input: [...pages.keys()] } } }),
    resolveId: (id) => (id === MENU || pages.has(id) ? id : undefined),
    load: (id) => (id === MENU ? `export default ${JSON.stringify(menuOf(articles))};` : pages.get(id)),
  };
}
