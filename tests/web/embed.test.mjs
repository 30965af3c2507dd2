import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { brotliCompressSync } from 'node:zlib';
import { readLink, writeLink } from 'loopscope/link';
import { violationsIn } from './accessibility.mjs';
import { driverOf, embedOf, escapeHtml, useOtherSite } from './embedding.mjs';
import { eventually, nextPaint } from './playground.mjs';

const visit = useOtherSite();

const read = (file) => readFileSync(new URL(file, import.meta.url), 'utf8');
const CODE = "setTimeout(() => console.log('b'));\nconsole.log('a');";

const loadAll = (embeds) => embeds.evaluateAll((all) => Promise.all(all.map((embed) => embed.load())));
const stateOf = async (embed) => readLink(await embed.evaluate((element) => element.toLink()));
const eventsOf = (page, type) => page.evaluate((wanted) => window.events.filter(({ type }) => type === wanted), type);

test('embed.js is at most 6 kB brotli, and imports nothing at first', () => {
  const script = read('../../dist/site/embed.js');
  assert.ok(brotliCompressSync(script).length <= 6000);
  assert.doesNotMatch(script, /\bimport\b\s*[\w{*"']/);
});

test("the package's element can be imported on a server", async () => {
  await assert.doesNotReject(import('loopscope/element'));
});

test('without JavaScript the block shows, at its own size', async (t) => {
  const head = '<link rel="stylesheet" href="/embed.css">';
  const files = { '/embed.css': read('../../dist/site/embed.css') };
  const { embed } = await visit(t, embedOf(CODE), { head, files, javaScriptEnabled: false });
  assert.ok(await embed.getByText('setTimeout').isVisible());
  assert.ok((await embed.boundingBox()).height < 80);
});

test('twenty embeds load when near, share one worker and one engine, and move nothing', async (t) => {
  const embeds = Array.from({ length: 20 }, (_, index) => embedOf(`console.log(${index});`, 'start="end"'));
  const body = `<input autofocus aria-label="Search"><div class="gap"></div>${embeds.join('<p>Prose</p>')}`;
  const ui = await visit(t, body, { css: '.gap { height: 3000px }' });
  const { page, fetched, workers, site } = ui;
  await nextPaint(page);
  assert.deepEqual(
    fetched.filter((url) => url.startsWith(site)),
    [`${site}embed.js`],
  );

  const height = await page.evaluate(() => document.body.scrollHeight);
  await ui.embed.scrollIntoViewIfNeeded();
  const scrolled = await page.evaluate(() => scrollY);
  await ui.ui.expectConsole(['0']);
  assert.equal(await ui.embeds.last().evaluate((embed) => embed.stepCount), 0);
  await loadAll(ui.embeds);
  await nextPaint(page);
  const printed = (await eventsOf(page, 'ready')).map(({ output }) => Number(output)).sort((a, b) => a - b);
  assert.deepEqual(printed, [...embeds.keys()]);
  assert.equal(workers.length, 1);
  assert.equal(fetched.filter((url) => url.endsWith('.wasm')).length, 1);
  const after = await page.evaluate(() => [
    window.shift,
    document.body.scrollHeight,
    scrollY,
    document.activeElement.tagName,
  ]);
  assert.deepEqual(after, [0, height, scrolled, 'INPUT']);
  assert.deepEqual(
    fetched.filter((url) => url.includes('editor')),
    [],
  );
});

test('embed.css reserves the very room that a late script takes, wide and narrow', async (t) => {
  const long = 'console.log(1);\n'.repeat(12);
  const all = [
    embedOf(CODE),
    embedOf(long, 'panels="code console"'),
    embedOf(long.repeat(9)),
    embedOf(CODE, 'height="300px"'),
  ];
  const head = '<link rel="stylesheet" href="/embed.css">';
  const files = { '/embed.css': read('../../dist/site/embed.css') };
  for (const width of [1000, 375]) {
    const css = '* { box-sizing: border-box; margin: 0; padding: 0 }';
    const { page, embeds, site } = await visit(t, all.join(''), { head, files, css, viewport: { width, height: 800 } });
    const boxes = () => embeds.evaluateAll((found) => found.map((embed) => embed.getBoundingClientRect().toJSON()));
    const before = await boxes();
    assert.equal(before[3].height, 300);
    await page.evaluate((url) => import(url).then(() => {}), `${site}embed.js`);
    await loadAll(embeds);
    await nextPaint(page);
    assert.deepEqual(await boxes(), before);
    assert.equal(await page.evaluate(() => window.shift), 0);
  }
});

test('the code is read back out of highlighted and indented markup', async (t) => {
  const { source, markup } = JSON.parse(read('fixtures/highlighted.json'));
  const lines = escapeHtml(source).split('\n');
  const indented = lines.map((line) => `\t\t${line}`).join('\r\n');
  const all = Object.entries({
    ...markup,
    indented: `\n\t<pre>\n\t<code>\n${indented}\n\t</code>\n\t</pre>\n`,
    'a row for each line': `<pre><table>${lines.map((line) => `<tr><td class="gutter">1<td>${line}`).join('')}</table></pre>`,
    'line breaks': `<pre><button>Copy</button><code>${lines.join('<br>')}</code></pre>`,
  });
  const hugging = '<loop-scope><pre><code>if (1) {\n      f();\n    }\n  </code></pre></loop-scope>';
  const { embeds } = await visit(t, all.map(([, block]) => `<loop-scope>${block}</loop-scope>`).join('') + hugging);
  for (const [index, [name]] of all.entries())
    assert.equal((await stateOf(embeds.nth(index))).snippet.source, source, name);
  assert.equal((await stateOf(embeds.last())).snippet.source, 'if (1) {\n  f();\n}');
});

test('a marked block gets an embed whenever it comes, and that follows it', async (t) => {
  const { source, markup } = JSON.parse(read('fixtures/highlighted.json'));
  const { page, embeds } = await visit(t, markup.Sphinx + markup['MkDocs Material, with line numbers']);
  for (const index of [0, 1]) assert.deepEqual((await stateOf(embeds.nth(index))).snippet, { source, host: 'node' });

  const main = page.locator('main').first();
  await main.evaluate(
    (node) => (node.innerHTML = '<pre><code class="loopscope" data-start="end">console.log(1)</code></pre>'),
  );
  const ui = driverOf(embeds.first());
  await ui.expectConsole(['1']);
  await main.evaluate((node) => (node.querySelector(':scope > pre code').firstChild.data = 'console.log(2)'));
  await ui.expectConsole(['2']);
  await main.evaluate((node) => node.removeChild(node.querySelector(':scope > pre')));
  await eventually(async () => assert.equal(await embeds.count(), 0));
});

test('the theme follows the page, however that changes', async (t) => {
  const css = `html.dark body { background: oklch(0.2 0 0); transition: background 20ms }
    [data-md-color-scheme=slate] main { background: #1e2129 } .text { color: #eee } .auto { color-scheme: light dark }
    loop-scope { --loopscope-accent: rgb(1, 2, 3) }`;
  const { page, embed, ui } = await visit(t, embedOf(CODE), { css });
  await loadAll(embed);
  const expect = (scheme) =>
    eventually(async () =>
      assert.equal(await ui.button('Play').evaluate((node) => getComputedStyle(node).colorScheme), scheme),
    );
  assert.equal(await ui.button('Play').evaluate((node) => getComputedStyle(node).backgroundColor), 'rgb(1, 2, 3)');
  await page.emulateMedia({ colorScheme: 'dark' });
  for (const [selector, name, value] of [
    ['html', 'class', 'dark'],
    ['body', 'data-md-color-scheme', 'slate'],
    ['html', 'data-theme', 'dark'],
    ['main', 'class', 'text'],
    ['loop-scope', 'theme', 'dark'],
    ['html', 'class', 'auto'],
  ]) {
    await page.evaluate(() => document.querySelector('[data-last]')?.removeAttribute(window.lastName));
    await expect('light');
    await page.evaluate(
      ([selector, name, value]) => {
        document.querySelector('[data-last]')?.removeAttribute('data-last');
        document.querySelector(selector).setAttribute((window.lastName = name), value);
        document.querySelector(selector).toggleAttribute('data-last');
      },
      [selector, name, value],
    );
    await expect('dark');
  }
  await page.emulateMedia({ colorScheme: 'light' });
  await expect('light');
});

test('it takes keys only with the focus, keeps typing from the page, and passes axe', async (t) => {
  const { page, embed, ui } = await visit(t, `<h1>Docs</h1>${embedOf(CODE, 'note="Look"')}`);
  await loadAll(embed);
  assert.deepEqual(await violationsIn(page), []);

  await page.evaluate(() => addEventListener('keydown', ({ key }) => (document.title += ` ${key}`)));
  await page.keyboard.press('ArrowRight');
  await ui.button('Play').press('ArrowRight');
  await eventually(async () => assert.equal(await embed.evaluate((element) => element.step), 2));
  await ui.code.click();
  await page.keyboard.type('snp');
  await eventually(async () => assert.match((await eventsOf(page, 'edit')).at(-1).source, /snp/));
  assert.equal(await page.title(), 'Docs ArrowRight');
});

test('a page can drive it, redraw it and move it', async (t) => {
  const { page, embed, ui, site } = await visit(t, `${embedOf(CODE)}<aside></aside>`, { head: '' });
  await embed.evaluate((element) => Object.assign(element, { host: 'node', options: { seed: 7 }, start: 'output:1' }));
  await page.evaluate((url) => import(url).then(() => {}), `${site}embed.js`);
  await ui.expectConsole(['a']);
  assert.deepEqual((await stateOf(embed)).snippet, { source: CODE, host: 'node', seed: 7 });

  await embed.evaluate((element) => element.seek('output:2'));
  const { step, output, caption } = (await eventsOf(page, 'step')).at(-1);
  assert.deepEqual([output, step], [['a', 'b'], (await ui.step()) + 1]);
  assert.match(caption, /prints `b`/);

  await embed.evaluate(async (element) => {
    element.innerHTML = `<pre><b>${element.textContent}</b></pre>`;
    document.querySelector('aside').append(element);
    await element.load();
  });
  assert.equal(await embed.evaluate((element) => element.step), step);
  assert.equal((await eventsOf(page, 'ready')).length, 1);

  await embed.evaluate((element) => (element.querySelector('b').textContent = "console.log('c')"));
  await ui.expectConsole(['c']);
  await embed.evaluate((element) => (element.step = 1));
  await ui.expectConsole([]);
  const playing = await embed.evaluate(async (element) => [
    await element.play().then(() => element.playing),
    await element.pause().then(() => element.playing),
  ]);
  assert.deepEqual(playing, [true, false]);
});

test('attributes choose panels, read-only and autoplay', async (t) => {
  const { embed, ui } = await visit(t, embedOf(CODE, 'panels="code console" readonly autoplay="true"'));
  await eventually(async () => assert.ok((await embed.evaluate((element) => element.step)) > 1));
  assert.deepEqual([await ui.region('Console').count(), await ui.region('Call stack').count()], [1, 0]);
  assert.equal(await ui.button('Step forward').count(), 1);
  await embed.locator('loopscope-player').getByText('setTimeout').first().click();
  await embed.page().keyboard.type('x');
  assert.equal((await stateOf(embed)).snippet.source, CODE);
});

test('a config is fetched once, and lies under the options of each embed', async (t) => {
  const config = {
    host: 'node',
    files: { 'lib.js': 'exports.n = 1;' },
    packages: { lib: 'lib.js' },
    setup: "const lib = require('lib');",
  };
  const own = `start="end" options='{ "files": { "own.js": "exports.n = 2;" } }'`;
  const body = `<meta name="loopscope-config" content="/config.json">${embedOf("console.log(lib.n, require('./own.js').n)", own)}${embedOf('1', 'host="browser"')}`;
  const { ui, embeds, fetched } = await visit(t, body, { files: { '/config.json': JSON.stringify(config) } });
  assert.equal((await stateOf(embeds.last())).snippet.host, 'browser');
  assert.equal(fetched.filter((url) => url.endsWith('config.json')).length, 1);
  await ui.expectConsole(['1 2']);
});

test('wrong markup leaves the block with a message, until it is mended', async (t) => {
  const wrong = [
    ['host="deno"', /host must be one of "browser", "node"/],
    ['options="{"', /options is not JSON/],
    [`options='{ "fils": {} }'`, /fils, which Loopscope does not know/],
    ['panels="heap"', /no panel "heap"/],
    ['config="/none.json"', /none\.json: the server answered 404/],
    ['link="#v1=abc"', /cut short/],
  ];
  const body = wrong.map(([attribute]) => embedOf(CODE, `${attribute} height="100"`)).join('');
  const { page, embeds, embed, ui } = await visit(t, body, { allow: /404/ });
  for (const [index, [, message]] of wrong.entries()) await driverOf(embeds.nth(index)).expectAlert(message);
  assert.equal((await eventsOf(page, 'error')).length, wrong.length);
  assert.ok(await embed.getByText('setTimeout').isVisible());
  await embed.evaluate((element) => Object.assign(element, { host: 'node', height: null }));
  await ui.expectOutput(['a', 'b']);
  assert.equal(await ui.alert.count(), 0);
});

test('a quiz and an exercise load on demand', async (t) => {
  const body = embedOf(CODE, 'quiz prompt="Which is first?"') + embedOf(CODE, 'goal="b&#10;a"');
  const { page, embeds } = await visit(t, body);
  await loadAll(embeds);
  await embeds.first().locator('loopscope-quiz').waitFor();
  await embeds.first().getByText('Which is first?').waitFor();
  await embeds.last().locator('loopscope-exercise').waitFor();
  for (const name of ['b', 'a', 'Check']) await embeds.first().getByRole('button', { name, exact: true }).click();
  await driverOf(embeds.first()).region('Call stack').first().waitFor();
  assert.equal(
    await embeds
      .first()
      .locator('loopscope-practice')
      .evaluate((box) => box.scrollHeight - box.clientHeight),
    0,
  );
  const snippet = { source: CODE };
  assert.deepEqual((await stateOf(embeds.last())).practice, {
    questions: [{ kind: 'exercise', snippet, goal: ['b', 'a'] }],
  });

  const link = new URL(await embeds.first().evaluate((element) => element.toLink()));
  await page.goto(new URL(`../${link.hash}`, link).href);
  await page.waitForURL(link.href);
  await page.getByText('Which is first?').first().waitFor();
});

test('a page whose policy forbids the worker is told so', async (t) => {
  const head = `<meta http-equiv="Content-Security-Policy" content="worker-src 'none'"><script type="module" src="$SITE/embed.js"></script>`;
  const { page, ui } = await visit(t, embedOf(CODE), { head, allow: /worker/ });
  await ui.expectAlert(/could not start/);
  await eventually(async () =>
    assert.deepEqual(await page.evaluate(() => window.events.map(({ type }) => type)), ['error']),
  );
});

test('"Open in playground" carries the moment over, and Share there gives an element and an iframe for it', async (t) => {
  const source = `\n  ${CODE.replace('\n', '\n\n')} // <b> & "quotes" 'too'`;
  const link = await writeLink({ snippet: { source, host: 'node', files: { "it's.txt": '<"&\n\n' } }, note: '"Look"' });
  const { page, embed } = await visit(t, `<loop-scope link="${link}"></loop-scope>`);
  await embed.evaluate((element) => element.seek('output:1'));
  const state = await stateOf(embed);
  const [popup] = await Promise.all([
    page.context().waitForEvent('page'),
    embed.getByRole('link', { name: 'Open in playground' }).click(),
  ]);
  const playground = driverOf(popup.locator('body'));
  await playground.expectConsole(['a']);
  await playground.press('Share');
  const formOf = (name) => popup.getByRole('textbox', { name, exact: true }).inputValue();
  await eventually(async () => assert.match(await formOf('Iframe'), /^<iframe/));
  assert.doesNotMatch(await formOf('Element'), /\n\s*\n/);

  const pasted = await visit(t, (await formOf('Element')) + (await formOf('Iframe')), { head: '' });
  assert.deepEqual(await stateOf(pasted.embed), state);
  assert.equal(await pasted.page.evaluate(() => window.shift), 0);
  assert.deepEqual(await stateOf(pasted.page.frameLocator('main > iframe').locator('loop-scope:defined')), state);
});

test('the examples of the manual print what it says', async (t) => {
  const manual = read('../../docs/embedding.md').replaceAll('https://example.org/loopscope/', '$SITE/');
  const examples = [...manual.matchAll(/```html\n([^]*?)```\n\n```output\n([^]*?)\n```/g)];
  assert.equal(examples.length, manual.split('```html').length - 1);
  const [, script] = /```js\n(const embed[^]*?)```/.exec(manual);
  const body = examples.map(([, html]) => html).join('') + '<script type="module" src="/drive.js"></script>';
  const { page, embeds } = await visit(t, body, { head: '', files: { '/drive.js': script } });
  await eventually(async () => assert.equal(await page.title(), 'tick'));
  const all = [...(await embeds.all()), page.frameLocator('main > iframe').locator('loop-scope')];
  for (const [index, [, , output]] of examples.entries()) {
    await all[index].scrollIntoViewIfNeeded();
    await driverOf(all[index]).expectOutput(output.split('\n'));
  }
});
