// The Why, Promises and Variables views, and what all four views have in common.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Inspector } from './inspector.mjs';
import { eventually, usePlayground } from './playground.mjs';

const visit = usePlayground();

const TIMER_RESOLVES = `const ready = new Promise((resolve) => setTimeout(resolve, 100));
ready.then(function first() {});
ready.then(function second() { console.log('done'); });
console.log('start');`;

test('Why explains a clicked line, and stays while its links go to their steps', async (t) => {
  const ui = await visit(t, { code: TIMER_RESOLVES });
  assert.deepEqual(
    ui.fetched.filter((url) => /\/(why|promises|variables|timeline)-/.test(url)),
    [],
  );
  await ui.expectOutput(['start', 'done']);
  await ui.region('Console').getByRole('button', { name: 'done' }).click();
  const why = new Inspector(ui, 'Why');
  await why.settled();
  const before = await why.text();
  assert.match(before, /Why was done printed then\?/);
  assert.match(await why.text('.causes'), /script started.*Line 1.*100 ms.*second.*prints done/);
  assert.match(await why.text('.waits'), /first.*went first.*Rule: Microtasks run in the order/);
  const lesson = why.view.getByRole('link', { name: 'Lesson: Microtasks' });
  assert.match(await lesson.getAttribute('href'), new RegExp(`^${ui.url}learn/microtasks.html#`));

  const { causes } = await ui.player.evaluate(({ moment }, step) => moment.run.why(step), await why.stepOfLine('done'));
  const links = why.view.locator('.causes button');
  assert.equal(await links.count(), causes.length);
  for (const [index, { step }] of causes.entries()) {
    await links.nth(index).press('Enter');
    await why.settled();
    assert.equal(await ui.step(), step);
    assert.equal(await links.nth(index).getAttribute('aria-current'), 'step');
    assert.equal(await why.text(), before);
  }

  await why.press('Follow the steps');
  await why.seekLine('start');
  assert.match(await why.text('.subject'), /Why was start printed/);
  await why.press(/script started/);
  assert.equal(await ui.step(), 0);
  assert.match(await why.text('.subject'), /Why was start printed/, 'following a link keeps the subject');
});

test('Why explains a job that has not run, without its future', async (t) => {
  const ui = await visit(t, { code: TIMER_RESOLVES });
  const promises = await Inspector.open(ui, 'Promises');
  await promises.seekLine('start');
  await promises.button('then second').click();
  const why = new Inspector(ui, 'Why');
  await why.settled();
  const waiting = await why.text();
  assert.match(waiting, /The job second.*Line 3/);
  assert.doesNotMatch(waiting, /turn/);
  await why.press(/script started/);
  assert.equal(await why.text(), waiting);
  await why.seek('end');
  assert.match(await why.text('.causes'), /turn/);
});

const CHAINS = `const slow = new Promise((resolve) => setTimeout(resolve, 100, 'late'));
const fast = Promise.resolve(1).then(function double(n) { return n * 2; });
const both = Promise.all([slow, fast]);
const lost = fast.then(() => { throw new Error('lost'); });
const never = new Promise(() => {});
console.log('made');`;

test('Promises shows states, reactions and chains, and marks what goes wrong', async (t) => {
  const ui = await visit(t, { code: CHAINS, viewport: { width: 375, height: 667 } });
  const promises = await Inspector.open(ui, 'Promises');
  assert.equal(await promises.text(), 'No promise has been made so far.');
  await promises.seekLine('made');
  const names = ['slow', 'Promise.resolve, line 2', 'fast', 'both', 'lost'];
  assert.deepEqual(await promises.texts('.chain:first-of-type .identity button'), names);
  assert.deepEqual(await promises.texts('.outcome'), ['pending', 'fulfilled 1', ...Array(4).fill('pending')]);
  assert.match(await promises.text('li:has(code:text-is("both"))'), /all of slow and fast/);
  assert.match(await promises.text('.reactions'), /then \(\) => \{ throw/);
  assert.match(await promises.text('.stuck'), /^never .*Never settles/);

  await promises.conceal();
  assert.deepEqual(await promises.texts('.warning'), [], 'the future is hidden');
  await promises.seek('end');
  assert.match(await promises.text('.stuck'), /^never .*Never settles/);
  assert.match(await promises.text('.unhandled'), /^lost .*rejected Error: lost Unhandled/);
  const [row, sheet] = await Promise.all(
    ['.unhandled', '.sheet'].map((part) => promises.view.locator(part).boundingBox()),
  );
  assert.ok(row.y >= sheet.y && row.y + row.height <= sheet.y + sheet.height, 'the rejection is scrolled into sight');
  await promises.press('fulfilled "late"');
  assert.match(await ui.caption.innerText(), /fulfilled with "late"/);
});

test('the rails of Promises join exactly the promises that hang on each other', async (t) => {
  let seed = 7;
  const pick = (size) => (seed = (seed * 48271) % 2147483647) % size;
  const sources = Array.from({ length: 30 }, (_, id) => [
    ...new Set([0, 0, 0].slice(pick(4)).map(() => pick(id || 1))),
  ]);
  sources[0] = [];
  const code = sources
    .map((from, id) => `const p${id} = Promise.all([${from.map((other) => `p${other}`)}]);`)
    .join('\n');
  const promises = await Inspector.open(await visit(t, { code }), 'Promises');
  await promises.seek('end');
  // Follows the drawn lines downwards, by the x at which each begins and ends.
  const drawn = await promises.view.locator('.chain').evaluateAll((chains) =>
    chains.flatMap((chain) => {
      let carried = new Map();
      return [...chain.children].map((row) => {
        const name = row.querySelector('.identity code').textContent;
        const [below, arrived] = [new Map(), []];
        const carry = (x, names) => below.set(x, [...(below.get(x) ?? []), ...names]);
        for (const line of row.querySelectorAll('.rails > line')) {
          const x = line.x1.baseVal.value;
          carry(x, line.y1.baseVal.value === 0 ? carried.get(x) : [name]);
        }
        for (const curve of row.querySelectorAll('.rails > path')) {
          const [from, to] = [0, curve.getTotalLength()].map((length) => curve.getPointAtLength(length));
          if (from.y === 0) arrived.push(...carried.get(Math.round(from.x)));
          else carry(Math.round(to.x), [name]);
        }
        carried = below;
        return [name, arrived.sort()];
      });
    }),
  );
  const expected = sources.map((from, id) => [`p${id}`, from.map((other) => `p${other}`).sort()]);
  assert.deepEqual(Object.fromEntries(drawn), Object.fromEntries(expected));
});

const SCOPES = `const user = { name: 'Ada', tags: ['x'] };
const alias = user;
function counter() {
  let count = 0;
  return { add() { count++; console.log('added'); let later; }, read: () => count };
}
const clicks = counter();
clicks.add();
alias.tags.push(user);
console.log('pushed');`;

test('Variables shows scopes, `this`, the dead zone and shared objects, which stay open', async (t) => {
  const ui = await visit(t, { code: SCOPES });
  const variables = await Inspector.open(ui, 'Variables');
  await variables.seekLine('added');
  const scopes = await variables.text('.scope');
  assert.match(scopes, /later let dead zone\nClosure.* count let 1\nthis \{add/);
  assert.match(scopes, /alias const same object as user/);
  await variables.expectTexts('.card > .same', ['one object for this, clicks', 'one object for user, alias']);
  assert.equal(await variables.view.locator('.arrows path').count(), 4);

  await variables.press(/^user:/);
  await variables.press(/^user.tags:/);
  await variables.press(/^this:/);
  await variables.press(/^this.read:/);
  assert.match(await variables.text('.contents .same'), /one variable for Closure.*, this.read/);
  await variables.seekLine('pushed');
  assert.match(
    await variables.text('.card:has([aria-expanded=true])'),
    /name "Ada" tags .* 0 "x" 1 same object as user/,
  );

  await variables.seekLine('added');
  await ui
    .region('Call stack')
    .getByRole('button', { name: /main.js/ })
    .click();
  await variables.expectTexts('.frame[aria-pressed=true]', ['(main.js) line 8']);
  assert.doesNotMatch(await variables.text('.scope'), /later/);
  await variables.press('Follow the top frame');
  await variables.expectTexts('.frame[aria-pressed=true]', ['add line 5']);
});

test('Variables shows a frame that is paused at an await', async (t) => {
  const code = "async function load(id) { const kept = id + 1; await null; }\nload(1);\nconsole.log('back');";
  const variables = await Inspector.open(await visit(t, { code }), 'Variables');
  await variables.seekLine('back');
  await variables.press(/^load paused/);
  assert.match(await variables.text('.scope'), /id parameter 1 kept const 2/);
});

test('a slow answer neither holds up stepping nor shows against another step', async (t) => {
  const ui = await visit(t, {
    code: "let n = 1;\nconsole.log('one');\nn = 2;\nconsole.log('two');\nn = 3;\nconsole.log('three');",
  });
  const variables = await Inspector.open(ui, 'Variables');
  await variables.seekLine('one');
  // From its next question about variables on, a worker is as good as busy.
  await ui.page.evaluate(() => {
    const post = Worker.prototype.postMessage;
    let busy;
    window.held = [];
    Worker.prototype.postMessage = function (question) {
      if (question.query?.topic === 'variables') busy = this;
      if (this === busy) window.held.push(() => post.call(this, question));
      else post.call(this, question);
    };
  });
  for (const line of ['two', 'three']) {
    await ui.goTo(new RegExp(`prints .${line}`));
    await variables.view.getByText('Working it out').waitFor();
  }
  const opacity = () => variables.view.locator('.view').evaluate((view) => getComputedStyle(view).opacity);
  const release = () => ui.page.evaluate(() => window.held.shift()());
  await release();
  await eventually(async () => assert.equal(await ui.page.evaluate(() => window.held.length), 1));
  assert.equal(await opacity(), '0', 'the answer for "two" came too late');
  await release();
  await variables.settled();
  assert.match(await variables.text('.scope'), /n let 3/);
  assert.equal(await opacity(), '1');
});

test('long lists are cut, with a count', async (t) => {
  const code = `const list = Array.from({ length: 1000 }, (_, index) => index);
let chain = Promise.resolve();
for (const _ of list) chain = chain.then(() => {});
chain.then(function dive(depth = 0) { if (depth < 500) dive(depth + 1); else console.log('deep'); });`;
  const ui = await visit(t, { code });
  const why = await Inspector.open(ui, 'Why');
  await why.seekLine('deep');
  assert.ok((await why.texts('.causes li')).length <= 31);
  assert.match(await why.text('.gap'), /\d{3}/);
  const promises = await Inspector.open(ui, 'Promises');
  assert.equal((await promises.texts('li')).length, 40);
  assert.match(await promises.text(), /^962 earlier promises/);
  const variables = await Inspector.open(ui, 'Variables');
  assert.match(await variables.text('.frames'), /4\d\d more frames$/);
  await variables.press(/^list:/);
  assert.match(await variables.text('.contents'), /49 49 95\d more/);
  await variables.press('Show more');
  assert.match(await variables.text('.contents'), /249 249 75\d more/);
});

const MARKUP = '<i id=x>';
const WITH_MARKUP = `const text = '${MARKUP}';
const named = { [text]() { const same = data; Promise.reject(text); console.log(text); let later; } };
const data = { [text]: text };
const never = new Promise(() => {});
never.then(named[text]);
setTimeout(named[text], 1);
for (const start = Date.now(); Date.now() < start + 5; );`;

for (const [width, height, colorScheme] of [
  [1280, 800, 'light'],
  [375, 667, 'dark'],
  [720, 480, 'light'],
]) {
  test(`each view keeps markup as text, fits, and passes axe at ${width}x${height}, ${colorScheme}`, async (t) => {
    const ui = await visit(t, { code: WITH_MARKUP, viewport: { width, height }, colorScheme, reducedMotion: 'reduce' });
    for (const title of ['Why', 'Promises', 'Variables', 'Timeline']) {
      const inspector = await Inspector.open(ui, title);
      await inspector.seekLine(MARKUP);
      if (title === 'Variables') await inspector.press(/^same:/);
      assert.ok((await inspector.text()).includes(MARKUP), title);
      assert.equal(await ui.page.locator('#x').count(), 0, title);
      const overflows = (view) =>
        [view, ...view.querySelectorAll('.sheet')].some((box) => box.scrollWidth > box.clientWidth);
      assert.equal(await inspector.view.locator('.view').evaluate(overflows), false, title);
      assert.deepEqual(await ui.violations(), [], title);
    }
  });
}
