// `node scripts/record/record.mjs FILE…` runs programs in the real runtime, and writes what they print into them.
import { readFile, writeFile } from 'node:fs/promises';
import { runInNode } from './node.mjs';
import { parseProgram, withRecording } from './program-file.mjs';

const files = await Promise.all(
  process.argv.slice(2).map(async (file) => ({ file, ...parseProgram(await readFile(file, 'utf8')) })),
);
/** @param {string} host */
const filesFor = (host) => files.filter(({ program }) => program.host === host);

/**
 * @param {string} host
 * @param {(program: import('./program-file.mjs').Program) => Promise<import('./program-file.mjs').Recording>} run
 */
async function record(host, run) {
  for (const { file, program } of filesFor(host))
    await writeFile(file, withRecording(program.source, await run(program)));
}

await record('node', runInNode);
if (filesFor('browser').length > 0) {
  const { withChromium } = await import('./chromium.mjs');
  await withChromium((chromium) => record('browser', chromium.run));
}
