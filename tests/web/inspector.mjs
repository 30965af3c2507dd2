// Opens the player's on-demand views, and waits until each shows the step on show.
import assert from 'node:assert/strict';
import { eventually, nextPaint } from './playground.mjs';

export class Inspector {
  constructor(ui, title) {
    this.ui = ui;
    this.view = ui.region(title);
  }

  static async open(ui, title) {
    await ui.press(title);
    const inspector = new Inspector(ui, title);
    await inspector.settled();
    return inspector;
  }

  async settled() {
    await this.ui.settled();
    await this.view.locator('.view[aria-busy=false]').waitFor({ state: 'attached' });
    // A view learns its size, and scrolls, only once it is laid out.
    await nextPaint(this.ui.page);
  }

  stepOfLine(text) {
    const find = ({ moment }, text) => moment.run.output.find((entry) => entry.text === text).step;
    return this.ui.player.evaluate(find, text);
  }

  async seek(position) {
    await this.ui.player.evaluate((player, position) => player.seek(position), position);
    await this.settled();
  }

  async seekLine(text) {
    await this.ui.goToPrinted(text);
    await this.settled();
  }

  async conceal() {
    await this.ui.player.evaluate((player) => (player.concealed = true));
    await this.settled();
  }

  button(name) {
    return this.view.getByRole('button', { name, exact: typeof name === 'string' });
  }

  async press(name) {
    await this.button(name).first().click();
    await this.settled();
  }

  async texts(selector) {
    const texts = await this.view.locator(selector).allTextContents();
    return texts.map((text) => text.replace(/\s+/g, ' ').trim());
  }

  async text(selector = '.view') {
    return (await this.texts(selector)).join('\n');
  }

  expectTexts(selector, expected) {
    return eventually(async () => assert.deepEqual(await this.texts(selector), expected));
  }
}
