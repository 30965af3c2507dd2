import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { deflateSync } from 'node:zlib';
import { readLink, writeLink } from 'loopscope/link';
import { eventually, usePlayground } from './playground.mjs';

const visit = usePlayground();

const STORED = JSON.parse(readFileSync(new URL('../links.json', import.meta.url), 'utf8'));
const permissions = ['clipboard-read', 'clipboard-write'];
const clipboardOf = (page) => page.evaluate(() => navigator.clipboard.readText());

test('Share copies a link that opens at the same moment, with its note as text', async (t) => {
  const code = "for (const n of [1, 2]) setTimeout(() => console.log(n + '%&#'));";
  const ui = await visit(t, { code, host: 'node', permissions });
  const { page } = ui;
  await ui.goToPrinted('1%&#');
  const step = await ui.step();
  await ui.press('Share');
  const dialog = page.getByRole('dialog', { name: 'Share' });
  await dialog.getByText('The link is copied.').waitFor();
  assert.match(page.url(), /#v1=/);
  assert.equal(await clipboardOf(page), page.url());

  assert.deepEqual(await ui.violations(), []);

  const note = '<img src=x onerror=alert(1)> **now**';
  await dialog.getByRole('textbox', { name: 'Note' }).fill(note);
  await ui.press('Copy link');
  await eventually(async () => assert.equal((await readLink(await clipboardOf(page))).note, note));
  await page.reload();
  await ui.expectConsole(['1%&#']);
  assert.equal(await ui.step(), step);
  assert.equal(await page.getByRole('note').locator('span').textContent(), note);
});

test('stored links show their moment, and sharing again keeps every option', async (t) => {
  const ui = await visit(t, { permissions });
  for (const { link, state, shows } of STORED.filter(({ shows }) => shows)) {
    await ui.page.goto(ui.url + link);
    await ui.expectConsole(shows.printed);
    await ui.press('Share');
    await ui.page.getByText('The link is copied.').waitFor();
    const again = await readLink(await clipboardOf(ui.page));
    assert.deepEqual([again.snippet, again.note], [{ host: 'browser', ...state.snippet }, state.note]);
    assert.equal(await ui.alert.count(), 0);
    await ui.press('Close');
  }
});

test('a link that cannot be opened gets a message and leaves the draft', async (t) => {
  const ui = await visit(t);
  await ui.code.fill('// mine');
  const drafts = () => ui.page.evaluate(() => JSON.stringify(localStorage));
  const stored = await drafts();
  for (const [link, message] of [
    [(await writeLink({ snippet: { source: 'console.log(1)' } })).slice(0, -6), /cut short/],
    ['#v2=abc', /newer/],
    [
      `#v1=${deflateSync(Buffer.alloc(2 ** 26, ' '))
        .toString('base64url')
        .slice(0, -20)}`,
      /limit/,
    ],
  ]) {
    await ui.page.goto(ui.url + link);
    await ui.expectAlert(message);
    assert.equal(await ui.source(), '// mine');
  }
  await ui.page.reload();
  await ui.expectAlert(/limit/);
  await eventually(async () => assert.equal(await ui.source(), '// mine'));
  assert.equal(await drafts(), stored);
});

test('the plain link of the manual opens, and a moment that is not there says so', async (t) => {
  const [, fragment] = /```url\nindex.html#(.*)/.exec(
    readFileSync(new URL('../../docs/links.md', import.meta.url), 'utf8'),
  );
  const ui = await visit(t, { fragment });
  await ui.expectConsole(['2']);
  await ui.page.goto(`${ui.url}#code=console.log(3)&at=output:2`);
  await ui.expectAlert(/nearest/);
  await ui.expectConsole(['3']);
});
