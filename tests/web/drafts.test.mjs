import assert from 'node:assert/strict';
import { test } from 'node:test';
import { eventually, usePlayground } from './playground.mjs';

const visit = usePlayground();

const MINE = "console.log('mine')";
const expectSource = (ui, source) => eventually(async () => assert.equal(await ui.source(), source));

test('a link opens its code and host, with + and & and line breaks intact', async (t) => {
  const ui = await visit(t, {
    fragment: 'code=console.log(1+2,%20%22%26%3D%C3%A9%22)%0D%0Aconsole.log(%5B1%5D)&host=node',
  });
  await ui.expectOutput(['3 &=é', '[ 1 ]']);
});

test('a draft survives a reload, with its host', async (t) => {
  const ui = await visit(t, { code: '// from a link' });
  await ui.code.fill(MINE);
  await ui.page.getByRole('radio', { name: 'Node' }).check();
  await ui.page.reload();
  await expectSource(ui, MINE);
  assert.ok(await ui.page.getByRole('radio', { name: 'Node' }).isChecked());
});

test('a draft is not lost by opening and editing an example or a link', async (t) => {
  const ui = await visit(t);
  await ui.code.fill(MINE);
  await ui.openExample('async and await');
  await ui.code.fill('// an edited example');
  await ui.page.goto(`${ui.url}#code=1`);
  await expectSource(ui, '1');
  await ui.code.fill('// an edited link');
  await ui.press('New');
  await ui.page.reload();
  await expectSource(ui, '// an edited link');
  const drafts = ui.examples.locator('[label="Your drafts"] option');
  assert.deepEqual(await drafts.allTextContents(), ['// an edited link', '// an edited example', MINE]);
  await ui.openExample(MINE);
  await ui.expectOutput(['mine']);
});

test('opening an example or a link can be undone, back to the same step', async (t) => {
  const ui = await visit(t);
  await ui.code.fill(MINE);
  await ui.goToPrinted('mine');
  const step = await ui.step();
  await ui.openExample('async and await');
  const example = await ui.source();
  await ui.page.goto(`${ui.url}#code=1`);
  await expectSource(ui, '1');
  await ui.press('Undo opening');
  await expectSource(ui, example);
  await ui.press('Undo opening');
  await expectSource(ui, MINE);
  await ui.settled();
  assert.equal(await ui.step(), step);
  assert.equal(await ui.button('Undo opening').count(), 0);
});

test('no draft is dropped, however many there are, unless it was emptied', async (t) => {
  const ui = await visit(t);
  const sources = ['', ...Array.from({ length: 30 }, (_, index) => `// ${index}`)];
  const draft = (source, id) => ({ id: `${id}`, snippet: { source, host: 'node', html: '', files: {}, inputs: [] } });
  await reloadWithStored(ui, JSON.stringify(sources.map(draft)));
  await ui.press('New');
  await ui.code.fill(MINE);
  const titles = ui.examples.locator('[label="Your drafts"] option');
  await eventually(async () => assert.deepEqual(await titles.allTextContents(), [MINE, ...sources.slice(1)]));
});

for (const [fragment, message] of [
  ['code=console.log(%2', /cut short/],
  ['code=1&host=deno', /host.*browser.*node/],
]) {
  test(`the link #${fragment} gets a message and leaves the draft`, async (t) => {
    const ui = await visit(t);
    await ui.code.fill(MINE);
    await ui.page.goto(`${ui.url}#${fragment}`);
    await ui.expectAlert(message);
    assert.equal(await ui.source(), MINE);
  });
}

async function reloadWithStored(ui, text) {
  await ui.page.evaluate((value) => localStorage.setItem('loopscope.drafts.v1', value), text);
  await ui.page.reload();
}

// Readers' browsers hold data of this shape, so every release must open it.
test('drafts of version 1 open', async (t) => {
  const ui = await visit(t);
  await reloadWithStored(
    ui,
    `[{"id":"1-2","snippet":{"source":"import n from './n.js'; document.querySelector('p').onclick = () => console.log(n)",
"host":"browser","module":true,"html":"<p>Go</p>","files":{"n.js":"export default 7"},
"inputs":[{"type":"click","target":"p","time":300}]}}]`.replaceAll('\n', ''),
  );
  await ui.expectOutput(['7']);
});

test('damaged storage gives the first example', async (t) => {
  const ui = await visit(t);
  for (const stored of ['{"cut', '7', '[null,{"id":"1","snippet":{"source":5}}]']) {
    await reloadWithStored(ui, stored);
    await ui.expectOutput(['start', 'end', 'promise 1', 'promise 2', 'timer']);
  }
});
