// Drives the playground as a reader does, by accessible names. Every visit also checks that the page made no outside
// request, broke no security policy and threw no error.
import assert from 'node:assert/strict';
import { after, before } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { violationsIn } from './accessibility.mjs';
import { openSite } from './site.mjs';

/** Only how long a failing test waits. */
const PATIENCE = 60_000;

/** Retries `check` until it stops throwing. */
export async function eventually(check) {
  for (const deadline = Date.now() + PATIENCE; ; await sleep(25)) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
  }
}

export const CRAWL = 0.001;

export const nextPaint = (page) =>
  page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));

export class Playground {
  constructor(page, url) {
    this.page = page;
    this.url = url;
    this.code = page.getByRole('textbox', { name: 'Code' });
    /** The code as it is drawn, by the editor or by the listing that stands in for it. */
    this.sheet = page.locator('loopscope-editor, loopscope-listing');
    this.editor = page.locator('loopscope-editor');
    this.slider = page.getByRole('slider', { name: 'Step' });
    this.alert = page.getByRole('alert');
    this.examples = page.getByRole('combobox', { name: 'Examples' });
    this.runAs = page.getByRole('combobox', { name: 'Run as' });
    this.player = page.locator('loopscope-player');
    this.caption = page.locator('.caption');
    this.preview = page.frameLocator('iframe');
  }

  region(name) {
    return this.page.getByRole('region', { name, exact: true });
  }

  button(name) {
    return this.page.getByRole('button', { name, exact: true });
  }

  press(name) {
    return this.button(name).click();
  }

  entries(name) {
    return this.region(name).getByRole('listitem').allTextContents();
  }

  labels(name) {
    return this.region(name).getByRole('listitem').locator('code').allTextContents();
  }

  async source() {
    // In one call, as the editor may replace the text box at any time.
    const read = ([box]) => box?.value ?? Array.from(box?.children ?? [], (line) => line.textContent).join('\n');
    return this.code.evaluateAll(read);
  }

  /** Clicks in the code, and waits for the editor. */
  async edit() {
    await this.code.click();
    await this.editor.waitFor();
  }

  /** At a crawl, playing lasts for as long as a test may take to see it. */
  setSpeed(speed) {
    return this.player.evaluate((player, speed) => (player.speed = speed), speed);
  }

  async step() {
    return Number(await this.slider.inputValue());
  }

  /** Waits until the run is ready and the step that the slider stands at is drawn. */
  async settled() {
    await this.player.evaluate(async (player) => void (await player.settled()));
  }

  /** Presses each key, and gives the caption that they lead to. */
  async type(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
    await this.settled();
    return this.caption.innerText();
  }

  /** Goes to the next step whose caption matches. */
  async goTo(pattern) {
    await this.player.evaluate(async (player, source) => {
      const { run, index } = await player.settled();
      let step = index + 1;
      while (!new RegExp(source).test((await run.at(step, { limit: 0 })).caption)) step++;
      player.step = step;
      await player.settled();
    }, pattern.source);
  }

  violations() {
    return violationsIn(this.page);
  }

  async openExample(label) {
    await this.examples.selectOption({ label });
    await this.settled();
  }

  async stepUntil(isThere) {
    while (!(await isThere())) {
      const before = await this.step();
      await this.press('Step forward');
      await this.settled();
      assert.equal(await this.step(), before + 1, 'the run ended first');
    }
  }

  stepUntilPrinted(text) {
    return this.stepUntil(async () => (await this.entries('Console')).includes(text));
  }

  async goToPrinted(text) {
    await this.player.evaluate(async (player, text) => {
      player.step = (await player.settled()).run.output.find((entry) => entry.text === text).step;
      await player.settled();
    }, text);
  }

  expectConsole(lines) {
    return eventually(async () => assert.deepEqual(await this.entries('Console'), lines));
  }

  async expectOutput(lines) {
    await this.press('Go to end');
    await this.expectConsole(lines);
  }

  expectAlert(pattern) {
    return eventually(async () => assert.match(await this.alert.innerText(), pattern));
  }
}

/** Returns `visit(t, { code, host, html, fragment, allow, ...contextOptions })`. `allow` matches expected errors. */
export function usePlayground() {
  let site;
  before(async () => (site = await openSite()));
  after(() => site?.close());

  const visit = async (t, { code, host, html, fragment, allow, ...contextOptions } = {}) => {
    const context = await site.browser.newContext({ viewport: { width: 1280, height: 800 }, ...contextOptions });
    context.setDefaultTimeout(PATIENCE);
    const page = await context.newPage();
    const faults = [];
    const fetched = [];
    page.on('pageerror', (error) => faults.push(String(error)));
    page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
    context.on('response', (response) => fetched.push(response.url()));
    t.after(async () => {
      await context.close();
      const strays = [...site.missing.splice(0), ...fetched.filter((url) => !url.startsWith(site.url))];
      assert.deepEqual([...faults.filter((text) => !allow?.test(text)), ...strays], []);
    });
    const fields = Object.entries({ code, host, html }).filter(([, value]) => value !== undefined);
    await page.goto(`${site.url}#${fragment ?? fields.map(([k, v]) => `${k}=${encodeURIComponent(v)}`).join('&')}`);
    const playground = Object.assign(new Playground(page, site.url), { fetched });
    await playground.code.waitFor();
    await playground.settled();
    return playground;
  };
  return Object.assign(visit, { site: () => site });
}
