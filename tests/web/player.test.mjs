import assert from 'node:assert/strict';
import { test } from 'node:test';
import { eventually, usePlayground } from './playground.mjs';

const visit = usePlayground();

const AWAITING = `const ready = new Promise((resolve) => setTimeout(resolve, 100));
async function main() {
  console.log('before');
  await ready;
  console.log('after');
}
main();
console.log('sync');
// the end`;

const card = (ui, region) => ui.region(region).locator('.card');

test('keys and the Move choice go by statement, by job and by printed line', async (t) => {
  const ui = await visit(t, { code: AWAITING });
  assert.match(await ui.type('l', 'l'), /prints sync/);
  assert.match(await ui.type('Shift+L'), /prints before/);
  assert.match(await ui.type('s'), /^Line 4 runs/);
  assert.match(await ui.type('j', 'j'), /rest of main is taken/);
  assert.match(await ui.type('j'), /finished/);

  await ui.page.getByRole('combobox', { name: 'Move' }).selectOption('By printed line');
  await ui.press('Step back');
  assert.match(await ui.type(), /prints after/);
  await ui.press('Go to start');
  await ui.type('+', '+', '+', '-');
  assert.equal(await ui.page.getByRole('combobox', { name: 'Speed' }).inputValue(), '4×');
  await ui.player.evaluate((player) => {
    window.kinds = [];
    player.addEventListener('step-change', ({ moment }) => window.kinds.push(moment.step.kind));
  });
  await ui.press('Play');
  await eventually(async () =>
    assert.deepEqual(await ui.page.evaluate(() => window.kinds), ['output', 'output', 'output', 'stop']),
  );
});

test('a line is run to by its number or from the menu, which lists the keys', async (t) => {
  const ui = await visit(t, { code: AWAITING });
  const clickLine = async (line, modifiers = []) => {
    const inEditor = ui.page.locator('.cm-gutterElement:visible').getByText(`${line}`, { exact: true });
    await inEditor.or(ui.sheet.locator(`[data-line="${line}"]`)).click({ modifiers });
    return ui.type();
  };
  assert.match(await clickLine(5), /^Line 5 runs: console/);
  assert.match(await clickLine(4, ['Shift']), /back on the stack/);
  await ui.edit();
  assert.equal(await clickLine(9), 'Line 9 runs at no other step.');

  await ui.press('Controls and keys');
  assert.match(await ui.region('Controls and keys').innerText(), /J\s+Next job/);
  await ui.page.getByLabel('Run to line').fill('3');
  await ui.press('Backwards');
  assert.match(await ui.type('Escape'), /^Line 3 runs: console/);
  assert.equal(await ui.region('Controls and keys').count(), 0);
  assert.match(await ui.type('ArrowRight'), /prints before/);
});

test('an awaiting frame rests beside its promise, returns as a microtask, and goes on at its line', async (t) => {
  const ui = await visit(t, { code: AWAITING, reducedMotion: 'reduce' });
  await ui.type('l', 'l');
  assert.ok(!(await ui.labels('Call stack')).includes('main'));
  const resting = ui.region('Waiting for a promise').getByRole('listitem');
  assert.match(await resting.innerText(), /main[^]*line 4[^]*ready[^]*pending/);
  await resting.locator('.card').hover();
  await eventually(async () => assert.match(await ui.sheet.locator('.pointed').innerText(), /await ready/));
  await ui.page.mouse.move(0, 0);
  await ui.sheet.locator('.pointed').waitFor({ state: 'detached' });

  await ui.goTo(/joins the microtask queue/);
  assert.match(await card(ui, 'Microtask queue').innerText(), /main/);
  await ui.goTo(/back on the stack/);
  assert.match(await ui.region('Call stack').getByRole('listitem').innerText(), /main\s+line 4/);

  await ui.code.fill('function* count() {\n  yield 1;\n}\nconst numbers = count();\nnumbers.next();\nnumbers.next();');
  const shelf = ui.region('Paused generators');
  await ui.goTo(/^Line 6/);
  assert.match(await shelf.innerText(), /count\s+line 2/);
  await ui.goTo(/back on the stack/);
  assert.equal(await shelf.count(), 0);
});

for (const [reducedMotion, expected] of [
  ['no-preference', ['resume main', 'resume main', 'main']],
  ['reduce', []],
]) {
  test(`cards travel between the panels only if motion is welcome: ${reducedMotion}`, async (t) => {
    const ui = await visit(t, { code: AWAITING, reducedMotion });
    await ui.goTo(/is fulfilled/);
    await ui.page.locator('.flights').evaluate((layer) => {
      window.flown = [];
      const note = ({ addedNodes }) => addedNodes.forEach((double) => window.flown.push(double.textContent));
      new MutationObserver((records) => records.forEach(note)).observe(layer, { childList: true });
    });
    while (!/back on the stack/.test(await ui.type('ArrowRight')));
    assert.deepEqual(await ui.page.evaluate(() => window.flown), expected);
    await eventually(async () => assert.equal(await ui.page.locator('.flights > *').count(), 0));
  });
}

test('printed lines and cards are asked about by keyboard alone', async (t) => {
  const ui = await visit(t, { code: AWAITING });
  await ui.type('End');
  await ui.button('after').focus();
  await ui.type('ArrowUp', 'Enter');
  assert.equal(await ui.region('Console').locator('.selected').innerText(), 'sync');
  await ui.region('Why').waitFor();
  // The line that had the focus goes, and the keys still work.
  await ui.type('Escape', 'Home');
  assert.match(await ui.type('l'), /prints before/);
  assert.equal(await ui.region('Why').count(), 0);
  assert.equal(await ui.caption.getAttribute('aria-live'), 'polite');
});

test('a fragment shows its real error, and one click adds a stand-in that can be edited or undone', async (t) => {
  const code = "loadUser().then((user) => {\n  document.querySelector('#name').textContent = user;\n});";
  const ui = await visit(t, { code });
  await ui.expectAlert(/ReferenceError: loadUser is not defined/);
  await ui.press('Add a stand-in');
  await ui.expectAlert(/TypeError.*#name/s);
  assert.match(await ui.source(), /^const loadUser = .*\nloadUser\(\)/);
  await ui.press('Add a stand-in');
  await ui.alert.waitFor({ state: 'detached' });
  assert.match(await ui.page.getByRole('textbox', { name: 'HTML' }).innerText(), /id="name"/);
  await ui.press('Go to end');
  await ui.preview.getByText('loadUser result').waitFor();
  assert.match(await ui.region('Console').innerText(), /prints nothing/);
  await ui.press('main.js');
  await ui.edit();
  await ui.code.press('Control+z');
  await eventually(async () => assert.equal(await ui.source(), code));

  await ui.page.getByRole('radio', { name: 'Node' }).check();
  await ui.code.fill("console.log(require('fs').readFileSync('a.txt', 'utf8'))");
  await ui.expectAlert(/ENOENT/);
  await ui.press('Add a stand-in');
  await ui.page.getByRole('textbox', { name: 'a.txt' }).fill('mine');
  await ui.expectOutput(['mine']);
});

test('presenting has large type, steps by PageUp and PageDown, and holds back the ending', async (t) => {
  const ui = await visit(t, { code: "console.log('one');\nthrow new Error('late');", host: 'node' });
  await ui.expectAlert(/late/);
  const lineHeight = async () => (await ui.sheet.locator('.line').first().boundingBox()).height;
  const usual = await lineHeight();
  await ui.type('p');
  assert.ok((await lineHeight()) > 1.4 * usual);
  assert.deepEqual([await ui.alert.count(), await ui.sheet.locator('.faulty-line').count()], [0, 0]);
  await ui.type('PageDown', 'PageDown', 'PageDown', 'PageUp');
  assert.equal(await ui.step(), 2);
  await ui.type('End');
  await ui.expectAlert(/late/);
  await ui.type('Escape');
  await ui.examples.waitFor();
  const last = await ui.step();
  await ui.type('PageUp');
  assert.equal(await ui.step(), last);
});

test('a compact player takes keys while its editor loads, and can be read-only', async (t) => {
  const ui = await visit(t, { code: '' });
  await ui.player.evaluate((player) => {
    const compact = Object.assign(document.createElement('loopscope-player'), { compact: true, start: 'end' });
    compact.snippet = { ...player.snippet, source: 'console.log(1);\r\n' };
    player.replaceWith(compact);
  });
  await ui.expectConsole(['1']);
  assert.equal(await ui.page.locator('loopscope-editor').count(), 0);
  await ui.code.press('Control+End');
  await ui.page.keyboard.type('console.log(2);');
  await ui.expectConsole(['1', '2']);
  assert.equal(await ui.source(), 'console.log(1);\nconsole.log(2);');

  await ui.player.evaluate((player) => Object.assign(player, { readOnly: true, panels: ['code', 'console'] }));
  await eventually(async () => assert.equal(await ui.code.isEditable(), false));
  assert.deepEqual([await ui.slider.count(), await ui.region('Call stack').count()], [0, 0]);
  await ui.code.press('Home');
  await ui.settled();
  assert.deepEqual(await ui.entries('Console'), ['1', '2']);
});

test('a button that belongs to the old run does not undo an edit that waits for its own', async (t) => {
  const ui = await visit(t, { code: 'console.log(Math.random())' });
  const editAndPress = async (source, name) =>
    ui.player.evaluate(
      async (player, [source, button]) => {
        const listing = player.renderRoot.querySelector('loopscope-workbench').renderRoot.lastElementChild;
        listing.dispatchEvent(Object.assign(new Event('edit'), { text: source }));
        button.click();
        return [(await player.settled()).snippet.source, player.snippet.source];
      },
      [source, await ui.button(name).elementHandle()],
    );
  await ui.player.evaluate((player) => (player.snippet = { ...player.snippet, limits: { work: 1e5 } }));
  await ui.settled();
  assert.deepEqual(await editAndPress('for (;;);', 'Roll again'), ['for (;;);', 'for (;;);']);
  assert.deepEqual(await editAndPress('1', 'Keep running'), ['1', '1']);
});

test("one player's cancelled run does not harm another", async (t) => {
  const ui = await visit(t, { code: AWAITING });
  const endings = await ui.player.evaluate(async (player) => {
    const other = document.body.appendChild(document.createElement('loopscope-player'));
    other.snippet = { ...player.snippet, source: 'while (true) {}', limits: { work: Infinity } };
    await other.updateComplete;
    // This question waits behind the endless run.
    player.seek('end');
    other.snippet = { ...player.snippet, source: 'let = =' };
    const moments = [await player.settled(), await other.settled()];
    other.remove();
    return moments.map(({ run, step }) => `${run.outcome} ${step.counts.output}`);
  });
  assert.deepEqual(endings, ['finished 3', 'syntax-error 1']);
});

test('stepping leaps a long descent, and the deep stack is cut, with its count', async (t) => {
  const ui = await visit(t, { code: '(function down(n) { n ? down(n - 1) : console.log(n); })(9997);' });
  while (!/goes on for [\d,]+ more steps/.test(await ui.type('ArrowRight'))) assert.ok((await ui.step()) < 20);
  await ui.type('l');
  assert.match(await ui.region('Call stack').innerText(), /10,000[^]*9,960 more frames/);
});

test("a library's frames share one muted card, and a frame names its realm", async (t) => {
  const ui = await visit(t, { code: '' });
  await ui.player.evaluate((player) => {
    player.snippet = {
      ...player.snippet,
      host: 'node',
      source: "require('calls')(() => require('vm').runInNewContext('log(1)', { log: console.log }));",
      files: { 'calls.js': 'const inner = (f) => f(); module.exports = function outer(f) { inner(f); };' },
      packages: { calls: 'calls.js' },
    };
  });
  await ui.type('l');
  const rows = await ui.entries('Call stack');
  assert.match(String(rows), /context 1/);
  assert.equal(rows.filter((row) => row.includes('calls')).length, 1);
  assert.match(await ui.region('Call stack').locator('.muted').last().innerText(), /inner\s+calls\s*\+1/);
  assert.equal(await ui.button('calls.js').count(), 0);
});

test('each agent has a band, and a message is seen on its way', async (t) => {
  const code = `const worker = new Worker(URL.createObjectURL(new Blob(['onmessage = () => console.log("got it")'])));
worker.postMessage('hello');
console.log('sent');`;
  const ui = await visit(t, { code, reducedMotion: 'reduce' });
  await ui.type('l');
  assert.match(await ui.region('Messages on their way').innerText(), /main → worker 1/);
  await ui.type('l');
  assert.ok((await ui.labels('Call stack of worker 1')).includes('console.log'));
  assert.equal(await ui.page.locator('loopscope-listing mark').innerText(), 'console.log("got it")');
  assert.deepEqual([await ui.labels('Call stack'), await ui.labels('Messages on their way')], [[], []]);
  assert.deepEqual(await ui.violations(), []);
});

test('an embed with an open view lays out crowded lanes, whose cards wrap', async (t) => {
  const loader = (index) => `async function load${index}(id) {
  const user = await new Promise((resolve) => setTimeout(resolve, ${10 * index}, { id }));
  console.log('loaded', user);
}
[1, 2].map(load${index});
Promise.resolve().then(() => console.log('then', ${index}));\n`;
  const code = Array.from({ length: 20 }, (_, index) => loader(index)).join('');
  const ui = await visit(t, { code: '' });
  await ui.page.goto(`${ui.url}embed.html#code=${encodeURIComponent(code)}`);
  await ui.player.evaluate(async (player) => {
    await player.settled();
    player.openView('why');
    await player.settled();
    player.seek(540);
  });
  // Chromium never ends a frame if `content-visibility` lets those cards push each other in and out of sight.
  await ui.page.waitForFunction(() => (window.frameCount = (window.frameCount ?? 0) + 1) > 10);
  await ui.settled();
  assert.ok((await ui.entries('Timers')).length > 11);
});
