// `node scripts/learn/confirm.mjs [PART-OF-A-PATH…]` runs each program of the tutorial in real Node 24 or Chromium, and
// fails where that prints something else than the page says. Each order of a race has to turn up.
import { withChromium } from '../record/chromium.mjs';
import { runInNode } from '../record/node.mjs';
import { claimsOf, readDocuments } from './documents.mjs';

const MOST_TRIES = 400;

/**
 * @typedef {ReturnType<typeof claimsOf>[number]} Claim
 * @typedef {import('../record/chromium.mjs').Chromium} Chromium
 * @typedef {import('loopscope').RunOptions} RunOptions
 */

/**
 * @param {Chromium} chromium
 * @param {Claim} claim
 * @param {RunOptions} options
 */
async function printedBy(chromium, { source, orders, isEndless }, options) {
  const module = options.module ?? false;
  const bodies = Object.entries(options.files ?? {}).map(([name, entry]) => [name.replace(/^\//, ''), entry]);
  const files = Object.fromEntries(bodies);
  // A page that hangs at once never finishes loading.
  const program = { ...options, files, module, source: isEndless ? `setTimeout(() => {\n${source}\n}, 300);` : source };
  const { lines, uncaught } = await (options.host === 'node'
    ? runInNode(program)
    : chromium.run(program, { lastLine: orders[0]?.split('\n').at(-1) }));
  return [...lines, ...uncaught.map((error) => `Uncaught ${error}`)].join('\n');
}

/**
 * @param {Chromium} chromium
 * @param {Claim} claim
 * @param {RunOptions} options
 */
async function faultOf(chromium, claim, options) {
  const unseen = new Set(claim.orders);
  for (let tries = 0; unseen.size > 0 && tries < MOST_TRIES; tries++) {
    const printed = await printedBy(chromium, claim, options);
    if (!claim.orders.includes(printed)) return `printed\n${printed}`;
    unseen.delete(printed);
  }
  return unseen.size > 0 ? `never printed, in ${MOST_TRIES} runs,\n${[...unseen].join('\nor\n')}` : undefined;
}

const wanted = process.argv.slice(2);
const documents = readDocuments().filter(
  ({ file }) => wanted.length === 0 || wanted.some((part) => file.includes(part)),
);
const counts = { browser: 0, node: 0, wrong: 0 };
await withChromium(async (chromium) => {
  for (const { file, examples } of documents) {
    for (const example of examples) {
      for (const claim of claimsOf(example)) {
        const fault = await faultOf(chromium, claim, example.options);
        if (fault) console.error(`${file}:${example.fence.line}  The real runtime ${fault}\n`);
        counts[fault ? 'wrong' : (example.options.host ?? 'browser')]++;
      }
    }
  }
});
console.log(`Confirmed ${counts.browser} programs in Chromium and ${counts.node} in Node. Wrong: ${counts.wrong}.`);
if (counts.wrong > 0 || documents.length === 0) process.exitCode = 1;
