// What the playground loads and when, and what a reader can do before it has come.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { PAGE_BUDGET, weighPlayground } from '../../scripts/bench/page.mjs';
import { eventually, usePlayground } from './playground.mjs';

const visit = usePlayground();

const EDITOR = '**/editor-*.js';

/** Holds back the requests that match, until `release` is called. */
async function hold({ page }, pattern) {
  const { promise, resolve: release } = Promise.withResolvers();
  const held = [];
  await page.context().route(pattern, async (route) => {
    held.push(route);
    await promise;
    await route.continue();
  });
  return { held, release };
}

test(`besides the engine, the playground loads at most ${PAGE_BUDGET / 1000} kB brotli`, async () => {
  const { browser, url } = visit.site();
  const { names, page } = await weighPlayground(browser, url);
  assert.ok(page > 30_000 && page <= PAGE_BUDGET, `${page} bytes in ${names.join(', ')}`);
});

test('the code is on screen and can be edited before the engine arrives, and it is fetched once', async (t) => {
  const ui = await visit(t, { code: 'console.log(1)' });
  const [engine, script] = [await hold(ui, '**/engine-*.wasm'), await hold(ui, '**/index-*.js')];
  const thread = await hold(ui, '**/worker-thread-*.js');
  await ui.page.reload({ waitUntil: 'commit' });
  await eventually(() => assert.equal(engine.held.length, 1, 'the fetch waits for no script'));
  script.release();
  await ui.sheet.getByText('console.log(1)').first().waitFor();
  assert.equal(await ui.caption.innerText(), 'Starting…');

  // The edit cancels the first run. A worker that is still loading is asked again and again, and never ended.
  await ui.page.evaluate(() => {
    const post = Worker.prototype.postMessage;
    window.pings = 0;
    Worker.prototype.postMessage = function (message) {
      if (message === 'ping') window.pings++;
      post.call(this, message);
    };
  });
  await ui.code.fill('console.log(2)');
  await eventually(async () => assert.ok(await ui.page.evaluate(() => window.pings > 1)));
  thread.release();
  engine.release();
  await ui.expectOutput(['2']);
  await ui.page.getByText('This order is certain').waitFor();
  assert.equal(engine.held.length, 1);
});

/** Where each word is on the screen. */
function placesOfWords(element) {
  const walker = document.createTreeWalker(
    element.shadowRoot.querySelector('.cm-content, .sheet > div'),
    NodeFilter.SHOW_TEXT,
  );
  const places = {};
  while (walker.nextNode()) {
    for (const { 0: word, index } of walker.currentNode.data.matchAll(/word\d+/g)) {
      const range = new Range();
      range.setStart(walker.currentNode, index);
      range.setEnd(walker.currentNode, index + 1);
      const { x, y } = range.getBoundingClientRect();
      places[word] = [x, y];
    }
  }
  return places;
}

test('the editor takes over without a jump, and keeps the scrolling, the selection and the history', async (t) => {
  const words = Array.from({ length: 30 }, (_, index) => `word${100 + index}`);
  const code = `${words.map((_, index) => `let word${index};\n`).join('')}// ${words.join(' ')}\nconsole.log(1234)`;
  const ui = await visit(t, { code });
  assert.ok(!ui.fetched.some((url) => url.includes('editor')));
  const editor = await hold(ui, EDITOR);
  await ui.code.press('Control+End');
  await ui.page.keyboard.insertText('; // pasted');
  for (const key of [...Array(12).fill('ArrowLeft'), 'Shift+ArrowLeft']) await ui.page.keyboard.press(key);
  await ui.settled();
  assert.ok((await ui.sheet.evaluate((sheet) => sheet.scrollTop)) > 0);
  const before = await ui.sheet.evaluate(placesOfWords);
  editor.release();
  await ui.editor.waitFor();
  await eventually(async () => {
    const after = await ui.sheet.evaluate(placesOfWords);
    for (const [word, place] of Object.entries(before))
      assert.ok(
        Math.hypot(place[0] - after[word][0], place[1] - after[word][1]) < 1.5,
        `${word} ${place} ${after[word]}`,
      );
  });
  for (const key of ['Shift+ArrowLeft', '0']) await ui.page.keyboard.press(key);
  assert.equal(await ui.source(), code.replace('1234)', '120); // pasted'));
  for (const key of ['Control+z', 'Control+z']) await ui.page.keyboard.press(key);
  assert.equal(await ui.source(), code);
  assert.ok(!ui.fetched.some((url) => url.includes('html-language')));
});

test('the editor waits for the end of a drag, and of a composed character', async (t) => {
  const ui = await visit(t, { code: "console.log('a')" });
  const { mouse, keyboard } = ui.page;
  const editorHasLoaded = () =>
    ui.page.evaluate(async () => void (await customElements.whenDefined('loopscope-editor')));
  const { x, y } = await ui.code.boundingBox();
  await mouse.move(x + 300, y + 18);
  await mouse.down();
  await editorHasLoaded();
  await mouse.move(x + 2, y + 18);
  await mouse.up();
  await ui.editor.waitFor();
  await keyboard.press('1');
  assert.equal(await ui.source(), '1');

  await ui.press('New');
  const session = await ui.page.context().newCDPSession(ui.page);
  await ui.code.dispatchEvent('pointerdown');
  await ui.code.focus();
  for (const text of ['k', 'ka']) {
    await session.send('Input.imeSetComposition', { text, selectionStart: text.length, selectionEnd: text.length });
    await ui.settled();
  }
  await keyboard.insertText('か');
  await keyboard.press('End');
  await ui.editor.waitFor();
  assert.equal(await ui.source(), 'か');
});

test('a long text gets the editor at once, and is whole and editable if that cannot be fetched', async (t) => {
  const ui = await visit(t, { code: `${`// ${'long '.repeat(99)}\n`.repeat(50)}console.log('last')`, allow: /503/ });
  await ui.editor.waitFor();
  await ui.page.context().route(EDITOR, (route) => route.fulfill({ status: 503 }));
  await ui.page.reload();
  await ui.sheet.getByText("'last'", { exact: true }).waitFor();
  await ui.code.fill('console.log(1)');
  await ui.expectOutput(['1']);
});
