// Runs axe on a page that has come to rest. A busy player is dimmed and a card fades in, which axe takes for poor contrast.
import axe from 'axe-core';

export async function violationsIn(page, options) {
  await page.locator('loopscope-player').evaluateAll(async (players) => {
    await Promise.all(players.map((player) => player.settled()));
    for (const animation of players.flatMap((player) => player.shadowRoot.getAnimations())) animation.finish();
  });
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
  // A frame holds the snippet's own markup.
  const settings = { iframes: false, resultTypes: ['violations'], ...options };
  const { violations } = await page.evaluate((given) => window.axe.run(given), settings);
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}
