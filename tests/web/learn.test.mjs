import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { after, before, test } from 'node:test';
import { writeLink } from 'loopscope/link';
import { root } from '../../scripts/steps/command.mjs';
import { violationsIn } from './accessibility.mjs';
import { driverOf } from './embedding.mjs';
import { eventually } from './playground.mjs';
import { openSite } from './site.mjs';

const PHONE = { width: 375, height: 667 };
const PAGES = readdirSync(path.join(root, 'dist/site/learn'));
const htmlOf = (page) => readFileSync(path.join(root, 'dist/site', page), 'utf8');

let site;
before(async () => (site = await openSite()));
after(() => site?.close());

/** A visit fails on any error, broken policy or outside request. `prepare` runs in each page before its scripts. */
async function visit(t, address, { prepare, ...options } = {}) {
  const defaults = { viewport: { width: 1100, height: 800 }, reducedMotion: 'reduce' };
  const context = await site.browser.newContext({ ...defaults, ...options });
  context.setDefaultTimeout(60_000);
  const faults = [];
  context.on('weberror', (error) => faults.push(String(error.error())));
  context.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
  context.on('response', (response) => response.url().startsWith(site.url) || faults.push(response.url()));
  t.after(async () => {
    await context.close();
    assert.deepEqual([...faults, ...site.missing.splice(0)], []);
  });
  if (prepare) await context.addInitScript(prepare);
  const page = await context.newPage();
  await page.goto(new URL(address, `${site.url}learn/`).href);
  return page;
}

const press = (place, name) => place.getByRole('button', { name, exact: true }).click();
const expectText = (locator, pattern) => eventually(async () => assert.match(await locator.innerText(), pattern));
const expectVerdict = (place, pattern) => place.getByRole('status').getByText(pattern).waitFor();

async function section(page, id) {
  const found = page.locator(`section#${id}`);
  await found.scrollIntoViewIfNeeded();
  return found;
}

async function predict(place, lines) {
  await press(place, 'Clear');
  for (const line of lines) await press(place, line);
  await press(place, 'Check');
}

async function writeCode(place, source) {
  const ui = driverOf(place);
  await ui.settled();
  await ui.code.fill(source);
}

async function expectAccessible(page) {
  // Every player names its regions alike: "Console", "Call stack".
  assert.deepEqual(await violationsIn(page, { rules: { 'landmark-unique': { enabled: false } } }), []);
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), 'it scrolls sideways');
}

test('every link of the pages, and every lesson that a why names, leads to a page and a section', () => {
  const links = PAGES.flatMap((page) =>
    Array.from(htmlOf(`learn/${page}`).matchAll(/<a [^>]*href="([^"]+)"/g), ([, href]) => path.join('learn', href)),
  );
  const map = readFileSync(path.join(root, 'web/lessons/rule-lessons.ts'), 'utf8');
  const rules = Array.from(map.matchAll(/ at\(.*, '(.*)', '(.*)'\)/g), ([, page, id]) => `learn/${page}.html#${id}`);
  assert.ok(links.length > 100 && rules.length > 10);
  for (const [page, id] of [...links, ...rules].map((link) => link.split('#'))) {
    assert.ok(htmlOf(page).includes(id ? ` id="${id}"` : '<title>'), `${page}#${id}`);
  }
});

test('without JavaScript, on a phone, a lesson shows its code and outputs and folds its answers', async (t) => {
  const page = await visit(t, 'index.html', { javaScriptEnabled: false, viewport: PHONE });
  await page.getByRole('link', { name: 'Microtasks', exact: true }).click();
  await expectText(page.locator('#a-second-queue'), /function onTimer[^]*Prints\s+start\nend\npromise 1/);
  assert.doesNotMatch(await page.locator('#predict').innerText(), /Prints|becomes empty/);
  await page.getByText('Show the answer').click();
  await expectText(page.locator('#predict'), /Prints\s+microtask 2\ntimer 1[^]*becomes empty/);
  await expectText(page.locator('#your-turn'), /Make it print\s+first\nsecond\nthird\s+Show a solution$/);
  for (const name of PAGES) {
    await page.goto(`${site.url}learn/${name}`);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), PHONE.width, name);
  }
});

test('a lesson has live players, lines to shuffle, a quiz that explains a mistake, and an exercise', async (t) => {
  const page = await visit(t, 'microtasks.html');
  const example = driverOf(page.locator('loop-scope').first());
  await example.settled();
  await example.expectOutput(['start', 'end', 'promise 1', 'promise 2', 'timer']);

  const shuffle = await section(page, 'shuffle-the-lines');
  await press(shuffle, "Move console.log('log'); up");
  await shuffle.locator('.handle').last().dragTo(shuffle.locator('.handle').first());
  await press(shuffle, 'Shuffle');
  await shuffle.getByText('Orders tried: 4').waitFor();
  await shuffle.getByText('log, promise, timeout').waitFor();

  const quiz = await section(page, 'predict');
  await predict(quiz, ['microtask 2', 'timer 1', 'timer 2', 'microtask 1']);
  await expectVerdict(quiz, /Then it prints microtask 1, not timer 2/);
  await driverOf(quiz).expectConsole(['microtask 2', 'timer 1', 'microtask 1']);
  await expectVerdict(quiz, /^timer 2 comes later.*All microtasks run/);
  await driverOf(quiz).region('Why').locator('a[href*="/learn/"]').first().waitFor();
  await expectAccessible(page);
  await press(quiz, 'Move microtask 1 up');
  await press(quiz, 'Check');
  await expectVerdict(quiz, /^Right/);
  await quiz.getByText('The stack becomes empty after the script').waitFor();

  const exercise = await section(page, 'your-turn');
  await writeCode(exercise, "console.log('first');\nconsole.log('second');\nconsole.log('third');");
  await press(exercise, 'Check');
  await expectVerdict(exercise, /The output is right, but .* out of order/);
  const solution =
    "setTimeout(() => console.log('third'));\nqueueMicrotask(() => console.log('second'));\nconsole.log('first');";
  await writeCode(exercise, solution);
  await press(exercise, 'Start over');
  await press(exercise, 'Bring my code back');
  await page.reload();
  await press(await section(page, 'your-turn'), 'Check');
  await expectVerdict(exercise, /^Right/);

  await page.getByRole('link', { name: 'Lessons' }).click();
  await page.getByRole('listitem').filter({ hasText: 'Microtasks ✓ Solved' }).waitFor();
  await expectAccessible(page);
  page.once('dialog', (dialog) => dialog.accept());
  await press(page, 'Forget my progress');
  await page.getByText('✓ Solved').waitFor({ state: 'detached' });
});

test('a quiz works by keyboard, on a dark phone, with storage blocked; either order of a race is right', async (t) => {
  const prepare = () => Object.defineProperty(window, 'localStorage', { get: () => Reflect.get(null, 'blocked') });
  const page = await visit(t, 'medium-puzzles.html#two-right-answers', {
    viewport: PHONE,
    colorScheme: 'dark',
    prepare,
  });
  const quiz = await section(page, 'two-right-answers');
  await quiz.getByRole('button', { name: 'C', exact: true }).focus();
  for (const key of ['Enter', 'Shift+Tab', 'Enter', 'Shift+Tab', 'Space']) await page.keyboard.press(key);
  await quiz.getByRole('button', { name: 'Check' }).press('Enter');
  await expectVerdict(quiz, /one of 2 possible orders/);
  await quiz.getByRole('button', { name: 'Move C down' }).focus();
  for (const key of ['Enter', 'Enter']) await page.keyboard.press(key);
  assert.deepEqual(await quiz.getByRole('list', { name: 'Your prediction' }).locator('code').allInnerTexts(), [
    ...'BAC',
  ]);
  await quiz.getByRole('button', { name: 'Check' }).press('Enter');
  await expectVerdict(quiz, /one of 2 possible orders/);
  await quiz.getByText('This will not survive a reload').waitFor();
  await quiz.getByRole('heading', { name: /Solved/ }).waitFor();
  await expectAccessible(page);
});

const QUIZ = "setTimeout(() => console.log('<b>late</b>'));\nconsole.log('early');";
const EXERCISE = "console.log('b');\nconsole.log('a');";
const SOLUTION = "queueMicrotask(() => console.log('b'));\nconsole.log('a');";

/** As the first release stored it. Every later one must read it. */
const STORED = {
  'loopscope.progress.v1:easy-puzzles/no-delay': '{"prediction":["A","B","C"],"solved":true}',
  'loopscope.progress.v1:easy-puzzles/three-timers': '{damaged',
  'loopscope.progress.v1:link/3v9ree6hdfoao': `{"source":${JSON.stringify(SOLUTION)},"solved":false}`,
};

test('stored progress is read, and two tabs add to it without losing any', async (t) => {
  const first = await visit(t, 'index.html');
  await first.evaluate((stored) => Object.assign(localStorage, stored), STORED);
  await first.goto(`${site.url}learn/easy-puzzles.html`);
  const second = await first.context().newPage();
  await second.goto(first.url());
  await predict(await section(second, 'three-timers'), 'BCA');
  await predict(await section(first, 'already-resolved'), 'BA');
  await first
    .locator('#three-timers')
    .getByRole('heading', { name: /Solved/ })
    .waitFor();
  await second.goto(`${site.url}learn/index.html`);
  await second.getByText('3 of 12 solved').waitFor();

  const questions = [{ kind: 'exercise', snippet: { source: EXERCISE }, goal: ['a', 'b'] }];
  await second.goto(`${site.url}learn/practice.html${await writeLink({ practice: { questions } })}`);
  await press(second, 'Check');
  await expectVerdict(second, /^Right/);
});

test("a teacher makes a set, a student hands it in, and the teacher sees the student's first answers", async (t) => {
  const teacher = await visit(t, 'teach.html');
  const questionIn = (page, number) => page.getByRole('group', { name: new RegExp(`^Question ${number}`) });
  await teacher.getByLabel('Title of the set').fill('Week <1>');
  await teacher.getByLabel('A Loopscope link').fill(`${site.url}#code=${encodeURIComponent(QUIZ)}`);
  await press(teacher, 'Add from the link');
  await questionIn(teacher, 1).waitFor();
  await press(teacher, 'Add an exercise');
  await writeCode(questionIn(teacher, 2), EXERCISE);
  await teacher.getByLabel('Goal').fill('b\na');
  await teacher.getByLabel('Goal').blur();
  await teacher.getByText('already prints the goal').waitFor();
  await teacher.getByLabel('Goal').fill('a\nb');
  await teacher.locator('section[aria-busy=false]').waitFor();
  await teacher.reload();
  await teacher.locator('section[aria-busy=false]').waitFor();
  await expectAccessible(teacher);
  const form = (name) => teacher.getByRole('textbox', { name }).inputValue();

  const embedded = await visit(t, /src="(.*?)"/.exec(await form(/^Iframe/))[1]);
  await predict(questionIn(embedded, 1), ['early', '<b>late</b>']);
  await expectVerdict(embedded, /^Right/);
  await press(embedded, 'Make my link');
  assert.match(await embedded.getByRole('textbox', { name: /teacher/ }).inputValue(), /learn\/practice\.html#v1=/);

  const student = await visit(t, await form(/^Link/), { viewport: PHONE });
  await student.getByRole('heading', { name: 'Week <1>' }).waitFor();
  await predict(questionIn(student, 1), ['<b>late</b>', 'early']);
  await student.reload();
  await press(student, 'Type or paste');
  await student.getByRole('textbox', { name: /What does it print/ }).fill('// early\n// <b>late</b>');
  await press(questionIn(student, 1), 'Check');
  await expectVerdict(questionIn(student, 1), /^Right/);
  await writeCode(questionIn(student, 2), SOLUTION);
  await student.getByLabel('Your name').fill('Student 7');
  await press(student, 'Make my link');
  const answers = await student.getByRole('textbox', { name: /teacher/ }).inputValue();
  await expectAccessible(student);

  await teacher.goto(answers);
  await expectVerdict(questionIn(teacher, 1), /First it prints early, not <b>late<\/b>/);
  await expectVerdict(questionIn(teacher, 2), /^Right/);
  await teacher.getByText('Answers from Student 7. Right: 1 of 2.').waitFor();
  assert.equal(await teacher.evaluate(() => localStorage.length), 0);
  await expectAccessible(teacher);
});

test('a pasted claim is tested, and a broken link or snippet gets a message', async (t) => {
  const page = await visit(t, 'practice.html');
  await page.getByLabel('Snippet').fill(QUIZ);
  await page.getByLabel('Claimed output').fill('1. <b>late</b>\n2. early');
  await press(page, 'Test it');
  await expectVerdict(page, /First it prints early, not <b>late<\/b>/);
  await driverOf(page.locator('main')).expectConsole(['early']);
  await page.goto(`${page.url()}#code=new%20Intl.Locale('en')`);
  await page
    .getByRole('alert')
    .getByText(/cannot judge an answer.*Intl/)
    .waitFor();
  await page.goto(`${site.url}learn/practice.html#v1=eJyr`);
  await page
    .getByRole('alert')
    .getByText(/cut short/)
    .waitFor();
});
