// Random programs of a few callbacks from different sources, whose order often depends on timing.
import { Writer } from './writer.mjs';

/** @typedef {import('./writer.mjs').Statement} Statement */

const LONGEST_DELAY = 3;

/** @type {Statement} */
const timer = (w, depth) => `setTimeout(${w.callback(depth)}, ${w.below(LONGEST_DELAY)});`;

/** @type {Record<'node' | 'browser', Statement[]>} */
const SOURCES = {
  node: [
    timer,
    (w, depth) => `setImmediate(${w.callback(depth)});`,
    (w, depth) => `require('node:fs').${w.pick(['stat', 'readFile'])}('note.txt', ${w.callback(depth)});`,
    (w, depth) => `{
const { port1, port2 } = new MessageChannel();
port2.once('message', ${w.callback(depth)});
port1.postMessage(0);
}`,
  ],
  browser: [
    timer,
    (w, depth) => `requestAnimationFrame(${w.callback(depth)});`,
    (w, depth) => `fetch('note.txt?${w.name()}').then(${w.callback(depth)});`,
    (w, depth) => `scheduler.postTask(${w.callback(depth)});`,
  ],
};

/**
 * Its lines are kept until it has ended, so that printing takes no part in the race.
 * @param {'node' | 'browser'} host
 * @param {number} seed
 * @returns {import('../record/program-file.mjs').Program}
 */
export function generateRacyProgram(host, seed) {
  const w = new Writer(seed, SOURCES[host]);
  const body = w.repeat(2, 2, (index) => w.pick(w.statements)(w, index === 0 ? 1 : 0));
  const source = `const said = [];
function say(word) {
  if (said.push(word) === ${body.split('console.log').length - 1}) console.log(said.join(' '));
}
${body.replaceAll('console.log', 'say')}`;
  return { source, host, module: false, files: { 'note.txt': 'milk' }, inputs: [] };
}
