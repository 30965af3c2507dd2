import assert from 'node:assert/strict';
import path from 'node:path';
import { test } from 'node:test';
import { evaluate } from '@mdx-js/mdx';
import { readExamples } from 'loopscope/markdown';
import remarkLoopscope from 'loopscope/remark';
import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import * as runtime from 'react/jsx-runtime';
import { filesOfPage } from './manual.mjs';
import { fence, workspace } from './workspace.mjs';

const { borrow, cwd, write } = workspace();
borrow('loopscope', 'markdown-it', 'unified', 'remark-parse', 'remark-rehype', 'rehype-stringify');
const manual = filesOfPage('markdown.md');
write({ 'remark.mjs': manual['remark.mjs'], 'markdown-it.mjs': manual['markdown-it.mjs'] });
const { processor } = await import(path.join(cwd, 'remark.mjs'));
const { md } = await import(path.join(cwd, 'markdown-it.mjs'));

const RENDERERS = {
  'markdown-it': (value, file) => md.render(value, { path: file }),
  remark: (value, file) => String(processor.processSync({ value, path: file })),
  async mdx(value, file) {
    const options = { ...runtime, format: 'mdx', remarkPlugins: [remarkLoopscope] };
    return renderToStaticMarkup(createElement((await evaluate({ value, path: file }, options)).default));
  },
};

function embedsIn(html) {
  const unescape = (text) => md.utils.unescapeAll(text.replaceAll('\\', '\\\\'));
  return Array.from(
    html.matchAll(/<loop-scope((?: [\w-]+(?:="[^"]*")?)*)><pre>[^]*?<\/pre>\s*<\/loop-scope>/g),
    (match) =>
      Object.fromEntries(
        Array.from(match[1].matchAll(/([\w-]+)="([^"]*)"/g), ([, name, text]) => [name, unescape(text)]),
      ),
  );
}

for (const [name, renderAt] of Object.entries(RENDERERS)) {
  const render = async (text) => renderAt(text, path.join(cwd, name, 'page.md'));

  test(`${name}: an embed holds the source exactly, with its options and companions`, async () => {
    const source = `if (a < b && "'") {\n\n  console.log(\`{{ x }} &amp; \\n</loop-scope><script>\`);\n}`;
    const example =
      fence('mts loopscope host=node start=end ask="Which?" onclick="alert(1)" click=#go@5', source) +
      fence('html loopscope page', '<b id="go">') +
      fence('json loopscope file=a.json delay=9 hidden', '"secret"') +
      fence('goal', 'one', 'two');
    const html = await render(`${fence('js', 'plain')}\n${example.replace(/^/gm, '> ')}`.replaceAll('\n', '\r\n'));
    const [{ options, ...attributes }, ...others] = embedsIn(html);
    delete attributes.readonly;
    assert.deepEqual(others, []);
    const expected = { start: 'end', prompt: 'Which?', host: 'node', module: 'true', typescript: 'true' };
    assert.deepEqual(attributes, { ...expected, goal: 'one\ntwo', source });
    assert.deepEqual(JSON.parse(options), {
      inputs: [{ type: 'click', target: '#go', time: 5 }],
      html: '<b id="go">',
      files: { 'a.json': { body: '"secret"', delay: 9 } },
    });
    assert.match(html, /<div class="loopscope-page"><pre><code class="language-html">/);
    assert.doesNotMatch(html, /language-json/);
  });

  test(`${name}: a quiz folds its answer away, and a mistake stops the build at its line`, async () => {
    const html = await render(fence('js loopscope quiz readonly autoplay', '1') + fence('output', 'a'));
    for (const flag of ['quiz', 'readonly', 'autoplay']) assert.match(html, new RegExp(` ${flag}[= >]`, 'i'));
    assert.match(
      html,
      /<details class="loopscope-output"><summary[^>]*>Answer<\/summary><pre><code class="language-text">/,
    );
    await assert.rejects(render(`# A\n\n${fence('js loopscope seed=x', '1')}`), /page\.md:3 {2}`seed` must be/);
  });

  test(`${name}: an embed carries the packages that it needs, and no others`, async () => {
    const config = { host: 'node', setup: 'setup.js', packages: { a: 'a.mjs', b: 'b.cjs', c: 'setup.js' } };
    const files = {
      'loopscope.config.json': JSON.stringify(config),
      'a.mjs': "import 'b'",
      'b.cjs': '2',
      'setup.js': '3',
    };
    write(Object.fromEntries(Object.entries(files).map(([file, text]) => [`library/${file}`, `\uFEFF${text}`])));
    const text = fence('js loopscope', "import 'a'") + fence('js loopscope host=browser setup=false', '1');
    const [first, second] = embedsIn(await renderAt(text, path.join(cwd, 'library/docs/page.md')));
    assert.deepEqual([first.host, second.host, second.options], ['node', 'browser', undefined]);
    assert.deepEqual(JSON.parse(first.options), {
      setup: '3',
      packages: { a: 'packages/a.mjs', b: 'packages/b.cjs' },
      files: { 'packages/a.mjs': "import 'b'", 'packages/b.cjs': '2' },
    });
  });
}

test('readExamples finds what the plugins find', () => {
  const text = Object.entries(manual).flatMap(([name, page]) => (name.endsWith('.md') ? [page] : []));
  const environment = {};
  md.render(text.join('\n'), environment);
  assert.equal(environment.loopscope.length, 6);
  assert.deepEqual(readExamples(text.join('\n')), environment.loopscope);
});
