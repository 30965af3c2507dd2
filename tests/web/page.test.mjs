import assert from 'node:assert/strict';
import { test } from 'node:test';
import { writeLink } from 'loopscope/link';
import { eventually, usePlayground } from './playground.mjs';

const visit = usePlayground();

const painted = (ui, selector) => ui.preview.locator(selector).innerText();
const expectPainted = (ui, selector, text) => eventually(async () => assert.equal(await painted(ui, selector), text));

test('the preview shows a change only once it is painted', async (t) => {
  const code = "setTimeout(() => { document.querySelector('p').textContent = 'new'; console.log('changed'); }, 100)";
  const ui = await visit(t, { code, html: '<p>old</p>' });
  await ui.goToPrinted('changed');
  await expectPainted(ui, 'p', 'old');
  await ui.press('Go to end');
  await expectPainted(ui, 'p', 'new');
});

test('a click in the preview is a real input at the current moment, and plays on', async (t) => {
  const code = `document.body.addEventListener('click', (event) => console.log(event.target.textContent, event.isTrusted));
setTimeout(() => console.log('early'), 100);
setTimeout(() => console.log('late'), 5000);`;
  const ui = await visit(t, { code, html: '<style>b { color: red }</style><ul><li>one</li><li><b>two</b></li></ul>' });
  await ui.goToPrinted('early');
  const step = await ui.step();
  await ui.preview.getByText('two').click();
  await eventually(async () => assert.ok((await ui.step()) > step));
  await ui.expectOutput(['early', 'two true', 'late']);
  assert.equal(await ui.preview.locator('b').evaluate((b) => getComputedStyle(b).color), 'rgb(255, 0, 0)');

  await ui.press('Input');
  await ui.press('Remove input 1');
  await ui.expectConsole(['early', 'late']);
});

test('typing in the preview reaches the page in order', async (t) => {
  const code = `const field = document.querySelector('input');
field.addEventListener('input', () => console.log(field.value));
field.addEventListener('keydown', (event) => event.key === 'Escape' && console.log('escape'));`;
  const ui = await visit(t, { code, html: '<input id="name" aria-label="Name">' });
  await ui.press('Go to end');
  await ui.preview.locator('input').click();
  await ui.page.keyboard.type('hi!');
  await ui.page.keyboard.press('Backspace');
  await ui.page.keyboard.press('Escape');
  await ui.expectOutput(['h', 'hi', 'hi!', 'hi', 'escape']);
  await eventually(async () => assert.equal(await ui.preview.locator('input').inputValue(), 'hi'));
});

test('inputs keep their order when each new run is shown first, until the reader steps back', async (t) => {
  const code = `const field = document.querySelector('input');
field.addEventListener('keyup', () => console.log(field.value));
field.addEventListener('click', () => console.log('click'));
setTimeout(() => console.log('early'), 100);
setTimeout(() => {}, 500);`;
  const ui = await visit(t, { code, html: '<input aria-label="Name">' });
  await ui.press('Go to end');
  await ui.settled();
  await ui.preview.locator('input').focus();
  await ui.type('a');
  await ui.page.keyboard.insertText('bc');
  await ui.settled();
  await ui.type('d');
  await ui.expectOutput(['early', 'a', 'ab', 'abc', 'abcd']);

  await ui.goToPrinted('early');
  await ui.preview.locator('input').click();
  await ui.expectOutput(['early', 'click', 'a', 'ab', 'abc', 'abcd']);
});

test('an input from the preview leaves those without a time where they were', async (t) => {
  const source = "addEventListener('click', ({ target }) => console.log(target.textContent))";
  const snippet = { source, html: '<b>given</b> <i>added</i>', inputs: [{ type: 'click', target: 'b' }] };
  const ui = await visit(t, { fragment: (await writeLink({ snippet })).slice(1) });
  await ui.expectOutput(['given']);
  await ui.preview.getByText('added').click();
  await ui.expectOutput(['given', 'added']);
});

test('form controls show their painted state, forwards and backwards', async (t) => {
  const code =
    "addEventListener('change', ({ target }) => console.log(target.value)); setTimeout(console.log, 100, 0);";
  const html = '<input type="checkbox" value="box"><select><option>a<option>b<option>c</select>';
  const ui = await visit(t, { code, html });
  const expectControls = (expected) =>
    eventually(async () => {
      const shown = [await ui.preview.locator('input').isChecked(), await ui.preview.locator('select').inputValue()];
      assert.deepEqual(shown, expected);
    });
  await ui.goToPrinted('0');
  const before = await ui.step();
  await ui.preview.locator('input').click();
  await ui.preview.locator('select').selectOption('c');
  await ui.expectOutput(['0', 'box', 'b', 'c']);
  await expectControls([true, 'c']);
  await ui.slider.fill(String(before));
  await expectControls([false, 'a']);
});

test('the preview runs no script, loads nothing and leads nowhere', async (t) => {
  const html = `<style>@import 'imported.css'; p { background: url(background.png) }</style>
<p onmouseover="top.document.title = 'ran'" style="border-image: url(border.png) 1">text</p>
<img src="image.png" srcset="image2.png 2x" alt="image"><link rel="stylesheet" href="sheet.css">
<a href="elsewhere.html" target="_top">link</a>
<form action="submit.html"><button formaction="other.html">send</button></form>`;
  const ui = await visit(t, { code: '0', html, allow: /default-src 'none'/ });
  await ui.press('Go to end');
  await ui.preview.getByText('text').hover();
  const drawn = await ui.preview.locator('body').innerHTML();
  assert.doesNotMatch(drawn, /onmouseover|src=|srcset|<link|\.html|target=/);
  await ui.preview.getByText('link').click();
  await ui.settled();
  assert.equal(await ui.page.locator('iframe').getAttribute('sandbox'), 'allow-same-origin');
  assert.match(await ui.page.title(), /^Loopscope/);
  assert.equal(await painted(ui, 'p'), 'text');
});

test('a pasted HTML page runs, with its code marked in place', async (t) => {
  const code = `<!doctype html>\n<h1>Hello</h1>\n<script>\nconsole.log(document.querySelector('h1').textContent);\n</script>`;
  const ui = await visit(t, { code });
  await ui.goToPrinted('Hello');
  assert.match(await ui.sheet.locator('mark').innerText(), /^console\.log\(document/);
  await ui.press('Go to end');
  await expectPainted(ui, 'h1', 'Hello');
  await ui.editor.locator('span').getByText('h1', { exact: true }).first().waitFor();
});

test('the HTML tab is the body of the page', async (t) => {
  const ui = await visit(t, { code: "console.log(document.querySelectorAll('li').length)" });
  await ui.expectOutput(['0']);
  await ui.press('HTML');
  await ui.page.getByRole('textbox', { name: 'HTML' }).fill('<ul><li>a<li>b</ul>');
  await ui.expectConsole(['2']);
});

test('a file can be added, is stepped into, and can be deleted', async (t) => {
  const ui = await visit(t, { code: "require('./other.js');\nconsole.log('main');", host: 'node' });
  await ui.press('Add a file');
  await ui.page.getByRole('textbox', { name: 'File name' }).fill('other.js');
  await ui.page.keyboard.press('Enter');
  const other = ui.page.getByRole('textbox', { name: 'other.js' });
  await other.fill("console.log('other');");
  await ui.press('main.js');
  await ui.settled();
  await ui.goToPrinted('other');
  assert.match(await ui.sheet.locator('mark').innerText(), /'other'/);
  ui.page.once('dialog', (dialog) => dialog.accept());
  await ui.press('Delete other.js');
  await ui.expectAlert(/line 1/);
});

test('each URL that was asked for has a body, a status and a delay to edit', async (t) => {
  const code = `fetch('https://example.test/a').then(async (reply) => console.log(reply.status, await reply.text()));
setTimeout(() => console.log('timer'), 1000);`;
  const ui = await visit(t, { code });
  await ui.press('Go to end');
  await ui.press('Network');
  const reply = ui.page.getByRole('group', { name: 'https://example.test/a' });
  assert.match(await reply.innerText(), /placeholder/);
  await reply.getByLabel('Body').fill('edited');
  await reply.getByLabel('Status').fill('503');
  await ui.expectConsole(['503 edited', 'timer']);
  await reply.getByLabel('Delay').fill('2000');
  await ui.expectConsole(['timer', '503 edited']);
});

test('prompt and confirm take the answers of the Input tab', async (t) => {
  const ui = await visit(t, { code: "console.log(prompt('Name?'), confirm('Sure?'), confirm('Really?'))" });
  await ui.press('Input');
  await ui.page.getByLabel('Next answer to prompt').fill('blue');
  await ui.press('Add answer');
  await ui.press('Cancel');
  await ui.press('OK');
  await ui.press('Go to end');
  await eventually(async () => assert.equal((await ui.entries('Console')).at(-1), 'blue false true'));
});
