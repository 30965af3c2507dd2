// The pages of learn/: the contents, one for each Markdown file, and the two for teachers and their students.
import { escape } from './article.mjs';

/** @typedef {import('./article.mjs').Article} Article */

const NAME = 'How the event loop works';
const SUMMARY = 'Short lessons on the JavaScript event loop, in the browser and in Node, with every example live.';
const NEEDS_SCRIPT = '<noscript><p>This page runs code, so it needs JavaScript.</p></noscript>';

/** @param {{ title: string, summary: string, body: string, script?: string }} page */
function shell({ title, summary, body, script = 'page' }) {
  const embeds = body.includes('<loop-scope')
    ? '<link rel="stylesheet" href="../web/embed/room.css" /><script type="module" src="../embed.js" vite-ignore></script>'
    : '';
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8" />
<meta name="viewport" content="width=device-width, initial-scale=1" />
<meta name="color-scheme" content="light dark" />
<meta name="description" content="${escape(summary)}" />
<meta property="og:title" content="${escape(title)}" />
<meta property="og:description" content="${escape(summary)}" />
<title>${escape(title)} · Loopscope</title>
<link rel="icon" href="../web/playground/icon.svg" />
<link rel="stylesheet" href="../web/lessons/pages/learn.css" />
<script type="module" src="../web/lessons/pages/${script}.ts"></script>
${embeds}
</head>
<body>
<header>
<nav aria-label="Site">
<a class="home" href="../index.html"><img src="../web/playground/icon.svg" alt="" width="26" height="26" />Loopscope</a>
<a href="index.html">Lessons</a>
<a href="index.html#puzzles">Puzzles</a>
<a href="teach.html">Teach</a>
</nav>
</header>
<main>
${body}</main>
</body>
</html>
`;
}

/** @param {Article} article */
const isLesson = ({ document }) => document.folder === 'lessons';

/** @param {Article[]} articles */
function contents(articles) {
  /** @param {Article} article */
  const item = ({ document, title, summaryHtml, questionIds }) =>
    `<li data-questions="${questionIds.join(' ')}"><a href="${document.name}.html">${escape(title)}</a>
${summaryHtml}</li>`;
  const puzzles = articles.filter((article) => !isLesson(article));
  const body = `<h1>${NAME}</h1>
<p>JavaScript does one thing at a time, yet a page can wait for a timer, a click and a server all at once. These lessons
show how, from one call stack to two event loops.</p>
<p>Each takes a few minutes. You can step through every example, forwards and backwards, and change it. The outputs are
those of Chromium and Node 24. You need to know functions and variables, and nothing about async code.</p>
<section id="lessons"><h2>Lessons</h2>
<ol class="contents">${articles.filter(isLesson).map(item).join('\n')}</ol></section>
<section id="puzzles"><h2>Puzzles</h2>
<p>What does it print? There are ${puzzles.flatMap(({ questionIds }) => questionIds).length} to try.</p>
<ul class="contents">${puzzles.map(item).join('\n')}</ul></section>
<section id="your-own"><h2>Your own code</h2>
<ul>
<li>Paste any snippet into <a href="../index.html">the playground</a>.</li>
<li>Does a blog post's answer look wrong? <a href="practice.html">Test its claim</a>.</li>
<li><a href="teach.html">Make quizzes and exercises</a> for a class, as a link or for your own page.</li>
</ul></section>
`;
  return shell({ title: NAME, summary: SUMMARY, body });
}

/** @type {(article: Article, index: number, articles: Article[]) => [string, string]} */
function articlePage(article, index, articles) {
  /** @type {(other: Article | undefined, relation: string, word: string) => string} */
  const link = (other, relation, word) =>
    other
      ? `<a rel="${relation}" href="${other.document.name}.html"><small>${word}</small> ${escape(other.title)}</a>`
      : '';
  const place = isLesson(article)
    ? `Lesson ${index + 1} of ${articles.filter(isLesson).length}`
    : 'What does it print?';
  const body = `<p class="place">${place}</p>
${article.body}<nav class="onward" aria-label="More of the tutorial">
${link(articles[index - 1], 'prev', 'Previous')}${link(articles[index + 1], 'next', 'Next')}
</nav>
`;
  return [article.document.name, shell({ ...article, body })];
}

const PRACTICE = shell({
  title: 'Practice',
  summary: 'Questions on the JavaScript event loop, checked in your browser.',
  body: `<h1>Practice</h1>${NEEDS_SCRIPT}<loopscope-practice-page></loopscope-practice-page>\n`,
  script: 'practice-page',
});

const TEACH = shell({
  title: 'Make your own questions',
  summary: 'Turn your snippets into quizzes and exercises, as a link or for your own page.',
  body: `<h1>Make your own questions</h1>
<p>Turn your snippets into quizzes and exercises. Students open one link, and send you one back with their first
predictions and their code. There are no accounts, and nothing is uploaded: the links hold everything.</p>
${NEEDS_SCRIPT}<loopscope-composer></loopscope-composer>\n`,
  script: 'composer',
});

/**
 * @param {Article[]} articles
 * @returns {Map<string, string>} The HTML of each page, by its name.
 */
export function pagesOf(articles) {
  const pages = new Map([
    ['index', contents(articles)],
    ['practice', PRACTICE],
    ['teach', TEACH],
  ]);
  for (const [name, html] of articles.map(articlePage)) {
    if (pages.has(name)) throw new Error(`Two pages of learn/ are named ${name}.`);
    pages.set(name, html);
  }
  return pages;
}
