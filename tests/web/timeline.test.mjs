import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { test } from 'node:test';
import { Inspector } from './inspector.mjs';
import { eventually, usePlayground } from './playground.mjs';

const visit = usePlayground();

const LATE = `setTimeout(function onTimer() { console.log('timer'); }, 10);
setTimeout(function later() {}, 3000);
Promise.resolve().then(function micro() { console.log('micro'); });
for (const start = Date.now(); Date.now() < start + 50; );`;

const open = async (t, options) => Inspector.open(await visit(t, options), 'Timeline');
const bar = (timeline, label) => timeline.view.locator('.span', { hasText: label }).locator('rect');
const widthOf = async (locator) => Number(await locator.getAttribute('width'));

async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

async function expectJob(timeline, pattern) {
  await timeline.settled();
  await eventually(async () =>
    assert.match(await timeline.view.getByRole('slider').getAttribute('aria-valuetext'), pattern),
  );
}

test('every job is readable at first, the delays are told, and the true scale is true', async (t) => {
  const timeline = await open(t, { code: LATE });
  await timeline.expectTexts('.span text', ['run the script', 'onTimer', 'later', 'micro']);
  await timeline.expectTexts('.printed text', ['micro', 'timer']);
  assert.match(await timeline.text('.wait .is-late'), /Timer: asked 10 ms, ran at 5\d/);
  assert.match(await timeline.text('.phase'), /Task.*Microtasks.*Task.*Idle.*Task/s);
  assert.match(await timeline.text('.time'), /^0 ms\n.*3,000 ms/s);
  assert.match(await timeline.text('.note'), /Not to\sscale/);

  await timeline.press('To scale');
  const [script, last] = [bar(timeline, 'run the script'), bar(timeline, 'later')];
  const whole = (await last.getAttribute('x')) - (await script.getAttribute('x'));
  assert.ok(Math.abs((await widthOf(script)) / whole - 50 / 3000) < 0.001);
  assert.ok((await widthOf(bar(timeline, 'micro:'))) < 2);
});

test('the mouse and the keyboard scrub and zoom', async (t) => {
  const timeline = await open(t, { code: LATE });
  const { page } = timeline.ui;
  const [micro, timer] = [await middleOf(bar(timeline, 'micro:')), await middleOf(bar(timeline, 'onTimer'))];
  await page.mouse.click(timer.x, timer.y);
  await expectJob(timeline, /^onTimer: a task \(setTimeout, line 1\)/);
  await page.mouse.down();
  await page.mouse.move(micro.x, timer.y, { steps: 3 });
  await page.mouse.up();
  await expectJob(timeline, /^micro: a microtask/);
  await page.keyboard.press('ArrowRight');
  await expectJob(timeline, /^onTimer/);
  await page.keyboard.press('ArrowRight');
  await expectJob(timeline, /^later/);
  await page.keyboard.press('ArrowLeft');
  await expectJob(timeline, /^onTimer/);

  const width = await widthOf(bar(timeline, 'onTimer'));
  const expectZoom = (factor) =>
    eventually(async () => assert.ok(Math.abs((await widthOf(bar(timeline, 'onTimer'))) / width - factor) < 0.05));
  await page.keyboard.press('+');
  await expectZoom(2);
  assert.equal(await timeline.ui.player.evaluate((player) => player.speed), 1);
  await timeline.press('Show earlier');
  await eventually(async () => assert.match(await timeline.text('.span text'), /^run the script/));
  await page.keyboard.press('0');
  await expectZoom(1);
  await page.mouse.move(timer.x, timer.y);
  await page.keyboard.down('Control');
  await page.mouse.wheel(0, -100);
  await page.keyboard.up('Control');
  await expectZoom(Math.SQRT2);
  assert.ok(Math.abs((await middleOf(bar(timeline, 'onTimer'))).x - timer.x) < 2, 'it zooms about the pointer');

  await timeline.button('Why then?').click();
  await eventually(async () => assert.match(await new Inspector(timeline.ui, 'Why').text('.summary'), /^onTimer/));
});

test('fingers tap, scrub on the ruler, and pinch', async (t) => {
  const timeline = await open(t, { code: LATE, hasTouch: true });
  const { page } = timeline.ui;
  const session = await page.context().newCDPSession(page);
  const touch = (type, ...points) => session.send('Input.dispatchTouchEvent', { type, touchPoints: points });
  const [micro, timer] = [await middleOf(bar(timeline, 'micro:')), await middleOf(bar(timeline, 'onTimer'))];
  await page.touchscreen.tap(timer.x, timer.y);
  await expectJob(timeline, /^onTimer/);

  const { y } = await middleOf(timeline.view.getByRole('slider'));
  await touch('touchStart', { x: timer.x, y });
  await touch('touchMove', { x: micro.x, y });
  await touch('touchEnd');
  await expectJob(timeline, /^micro/);

  const width = await widthOf(bar(timeline, 'micro:'));
  const fingers = (spread) => [-spread, spread].map((offset, id) => ({ id, x: micro.x + offset, y: micro.y }));
  await touch('touchStart', ...fingers(30));
  await touch('touchMove', ...fingers(60));
  await touch('touchEnd');
  await eventually(async () => assert.ok((await widthOf(bar(timeline, 'micro:'))) > 1.9 * width));
  await expectJob(timeline, /^micro/);
});

test('a crowd of jobs is merged, and comes apart as the reader zooms in', async (t) => {
  const code =
    "for (let i = 0; i < 3000; i++) queueMicrotask(function work() { if (i === 1500) console.log('half'); });";
  const timeline = await open(t, { code });
  await timeline.seekLine('half');
  assert.ok((await timeline.texts('.span')).length < 130);
  await expectJob(timeline, /^\d+ jobs .* starting with work/);
  await timeline.view.getByRole('slider').focus();
  await timeline.ui.type(...'+++++++++');
  await expectJob(timeline, /^work: a microtask/);
  await timeline.expectTexts('.current text', ['work']);
});

test('while presenting, nothing past the step on show is drawn, and the pointer still aims true', async (t) => {
  const timeline = await open(t, { code: LATE });
  await timeline.ui.player.evaluate((player) => (player.presenting = true));
  await timeline.seekLine('micro');
  await timeline.expectTexts('.span text', ['run the script', 'micro']);
  assert.doesNotMatch(await timeline.text(), /timer|later|3,000/i);
  const [script, ruler] = [
    await bar(timeline, 'run the script').boundingBox(),
    await middleOf(timeline.view.getByRole('slider')),
  ];
  await timeline.ui.page.mouse.click(script.x + 0.8 * script.width, ruler.y);
  await expectJob(timeline, /^run the script/);
});

test('each agent has a lane, and blocked input shows', async (t) => {
  const code = `const worker = new Worker(URL.createObjectURL(new Blob(['postMessage(1)'])));
worker.onmessage = function reply() {};
document.body.onclick = function clicked() {};
setTimeout(function busy() { for (const start = Date.now(); Date.now() < start + 50; ); }, 100);`;
  const timeline = await open(t, { code, html: '<button>Go</button>' });
  await timeline.ui.player.evaluate((player) => {
    player.snippet = { ...player.snippet, inputs: [{ type: 'click', target: 'button', time: 110 }] };
  });
  await timeline.press('Enlarge');
  assert.equal((await timeline.texts('.agent')).length, 2);
  assert.match(await timeline.text('.wait'), /Message: waited/);
  assert.match(await timeline.text('.wait .is-late'), /Input: came at 110 ms, ran at 15\d/);
});

test('the saved SVG stands alone, and its text stays text', async (t) => {
  const texts = ['</svg><script>', '<!--&]]>-->'];
  const code = `setTimeout({ '${texts[0]}'() { console.log('${texts[1]}'); console.log('\\0\\ud800'); } }['${texts[0]}']);`;
  const timeline = await open(t, { code, viewport: { width: 375, height: 667 } });
  const { page } = timeline.ui;
  const [download] = await Promise.all([page.waitForEvent('download'), timeline.press('Save as SVG')]);
  assert.equal(download.suggestedFilename(), 'timeline.svg');
  const text = await readFile(await download.path(), 'utf8');
  assert.doesNotMatch(text, /var\(|color\(|light-dark|href|style=/);
  const parsed = await page.evaluate((text) => {
    const all = [...new DOMParser().parseFromString(text, 'image/svg+xml').querySelectorAll('*')];
    return {
      tags: [...new Set(all.map(({ localName }) => localName))].sort(),
      texts: all.filter(({ localName }) => localName === 'text').map(({ textContent }) => textContent),
      fills: all.filter((element) => element.matches('.span rect')).map((element) => element.getAttribute('fill')),
    };
  }, text);
  assert.deepEqual(parsed.tags, ['circle', 'g', 'path', 'rect', 'svg', 'text', 'title']);
  for (const expected of [...texts, '\ufffd\ufffd']) assert.ok(parsed.texts.includes(expected), expected);
  assert.match(parsed.fills.join(), /^rgb\(\d+, \d+, \d+\),rgb/);
});
