// Each visit also fails on any request that leaves, and on any breach of the policy. The preview, the note of a link and
// the saved SVG have tests of this kind in their own files.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Inspector } from './inspector.mjs';
import { usePlayground } from './playground.mjs';

const visit = usePlayground();

const MARKUP = '<img src=x onerror=alert(1)><q>';
const CODE = `const text = '${MARKUP}';
const named = { async '${MARKUP}'(value) { await value; console.log(text); throw new Error(text); } };
const promise = Object.values(named)[0](Promise.resolve(text));
setTimeout(() => { /*${MARKUP}*/ console.log(text, named); });
requestAnimationFrame(() => console.log(text));`;

test('markup stays text in every view', async (t) => {
  const ui = await visit(t, { code: CODE });
  async function expectText(place) {
    await place.getByText(MARKUP.slice(0, 10)).first().waitFor({ state: 'attached' });
    assert.equal(await ui.page.locator('img[src=x], q').count(), 0);
  }
  await ui.goTo(/joins the microtask queue/);
  await expectText(ui.caption);
  await expectText(ui.region('Microtask queue'));
  await ui.goTo(/The console prints/);
  await expectText(ui.region('Call stack'));
  await expectText(ui.region('Console'));
  for (const title of ['Why', 'Variables', 'Promises', 'Timeline'])
    await expectText((await Inspector.open(ui, title)).view);
  await ui.page.keyboard.press('Escape');

  await ui.press('Go to end');
  await ui.press('Compare');
  await expectText(ui.region(/^Compare/));
});

test('a snippet that asks for other sites reaches none', async (t) => {
  const code = `fetch('https://example.com/a');
new Image().src = 'https://example.com/b.png';
document.body.innerHTML = '<img src="https://example.com/c.png"><link rel=stylesheet href="https://example.com/d.css">';
new Worker('data:text/javascript,fetch("https://example.com/e").then(() => console.log("answered"))');`;
  const ui = await visit(t, { code: '0' });
  const asked = [];
  ui.page.context().on('request', (request) => asked.push(request.url()));
  await ui.code.fill(code);
  await ui.press('Go to end');
  await ui.region('Console').getByText('answered').waitFor();
  assert.deepEqual(
    asked.filter((url) => url.includes('example.com')),
    [],
  );
});
