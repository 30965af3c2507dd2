// `node scripts/races/measure.mjs node|browser [RUNS [PATTERN]]` runs each probe in a fresh process or page of the real
// runtime, and counts what it prints. The figures in docs/races.md come from it.
import { withChromium } from '../record/chromium.mjs';
import { runInNode } from '../record/node.mjs';
import { PROBES } from './probes.mjs';

const [host, runs = '40', pattern = ''] = process.argv.slice(2);

/**
 * @param {import('./probes.mjs').Probe[]} probes
 * @param {(probe: import('./probes.mjs').Probe) => Promise<{ lines: string[] }>} run
 */
async function measure(probes, run) {
  for (const probe of probes.filter(({ name }) => new RegExp(pattern).test(name))) {
    /** @type {Map<string, number>} */
    const counts = new Map();
    for (let left = Number(runs); left > 0; left--) {
      const [result = 'nothing'] = (await run(probe)).lines;
      counts.set(result, (counts.get(result) ?? 0) + 1);
    }
    const sorted = [...counts].sort(([left], [right]) => left.localeCompare(right, 'en', { numeric: true }));
    console.log(`${probe.name}: ${sorted.map(([result, count]) => `${result} ×${count}`).join(', ')}`);
  }
}

if (host === 'node') await measure(PROBES.node, (probe) => runInNode({ ...probe, module: false }));
else
  await withChromium((chromium) =>
    measure(PROBES.browser, (probe) => chromium.run(probe, { lastLine: 'end', quiet: 10 })),
  );
