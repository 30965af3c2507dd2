// The tutorial's files against the engine. scripts/learn/confirm.mjs holds them against the real runtimes.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { test } from 'node:test';
import { load } from 'loopscope';
import { readExamples } from 'loopscope/markdown';
import { judgeSolution } from 'loopscope/practice';
import { renderArticle } from '../../scripts/learn/article.mjs';
import { claimsOf, questionOf, readDocuments } from '../../scripts/learn/documents.mjs';
import { pagesOf } from '../../scripts/learn/pages.mjs';
import { root } from '../../scripts/steps/command.mjs';
import { fence, program } from './workspace.mjs';

const engine = await load();
const documents = readDocuments();
const inFolder = (name) => documents.filter(({ folder }) => folder === name);
const kindsIn = ({ examples }) => examples.flatMap((example) => questionOf(example)?.kind ?? []);

test('loopscope check passes on the tutorial', () => {
  const { status, stdout, stderr } = spawnSync(program, ['check', 'learn/**/*.md'], { cwd: root, encoding: 'utf8' });
  assert.equal(status, 0, stdout + stderr);
});

test('each lesson has a quiz and an exercise, there are 30 puzzles or more, and each question has its answer', () => {
  for (const lesson of inFolder('lessons')) assert.deepEqual(kindsIn(lesson), ['quiz', 'exercise'], lesson.file);
  assert.ok(inFolder('puzzles').flatMap(kindsIn).length >= 30);
  for (const { file, examples } of documents) {
    for (const example of examples.filter(questionOf)) {
      assert.ok(claimsOf(example).length > 0, `${file}:${example.fence.line}`);
    }
  }
});

for (const { file, examples } of documents) {
  for (const example of examples.filter(({ goal }) => goal)) {
    test(`${file}: the solution passes, and neither the starting code nor printing the goal does`, async () => {
      const question = questionOf(example);
      const judge = (source) => judgeSolution(engine, question, source);
      assert.deepEqual(await judge(example.solution.text), { isRight: true, message: 'It prints the goal.' });
      assert.equal((await judge(example.source)).isRight, false);
      const prints = question.goal.map((line) => `console.log('${line}');`).join('\n');
      for (const source of [prints, `${prints}\nasync function unused() {\n${example.source}\n}`]) {
        assert.match((await judge(source)).message, /^The output is right, but /, source);
      }
    });
  }
}

test('lines that the reader may shuffle print the same in every order', () => {
  const shuffled = documents.flatMap(({ examples }) => examples).filter(({ attributes }) => 'shuffle' in attributes);
  assert.equal(shuffled.flatMap(claimsOf).length, 6);
  for (const example of shuffled) {
    for (const { source, orders } of claimsOf(example)) {
      const found = engine.orders(source, example.options).orders;
      assert.deepEqual(
        found.map(({ output }) => output.map(({ text }) => text).join('\n')),
        orders,
      );
    }
  }
});

const articleOf = (text) =>
  renderArticle({ folder: 'lessons', file: '15-new.md', name: 'new', text, examples: readExamples(text) });
const QUIZ = fence('js loopscope quiz', "console.log('<b>');") + fence('output', '<b>');

test('a new file gets a page, a place in the contents and a link from the page before it', () => {
  const added = articleOf(`# A <new> idea\n\nIn short.\n\n## Try it\n\n${QUIZ}\n> Because.\n`);
  const pages = pagesOf([...inFolder('lessons').map(renderArticle), added]);
  assert.match(
    pages.get('index'),
    /data-questions="new\/try-it"><a href="new.html">A &lt;new&gt; idea<\/a>\n<p>In short/,
  );
  assert.match(pages.get(inFolder('lessons').at(-1).name), /rel="next" href="new.html"/);
  assert.match(pages.get('new'), /<details[^]*&lt;b&gt;[^]*Because[^]*<\/details>/);
  assert.doesNotMatch(pages.get('new'), /<b>|<new>/);
});

test('a file that cannot become a page stops the build, and says where', () => {
  assert.throws(() => articleOf('No title.\n'), /15-new.md must start with a title/);
  assert.throws(() => articleOf(`# A\n\nB\n\n## C\n\n${QUIZ}${QUIZ}`), /15-new.md:5 .* one question/);
  assert.throws(() => articleOf('# A\n\nB\n\n## C\n\n## C\n'), /15-new.md:7 .* its own/);
});
