// Runs each excess under the default limits in a fresh process, and prints its time and memory.
import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { loadLoopscope } from '../bench/contenders.mjs';
import { endingOf, EXCESSES } from './programs.mjs';

const MOST_SECONDS = 2;
const MOST_MEGABYTES = 512;
const PATIENCE = 60_000;

// A busy machine changes this little, and it leaves out V8's compiler threads. It is newer than the types of Node 20.
const threadCpuUsage = /** @type {typeof process.cpuUsage} */ (Reflect.get(process, 'threadCpuUsage'));

/** @param {import('./programs.mjs').Excess} excess */
async function measure({ source, host }) {
  const engine = await loadLoopscope();

  const before = { memory: process.memoryUsage.rss(), time: threadCpuUsage() };
  const run = engine.run(source, { host });
  const { user, system } = threadCpuUsage(before.time);
  const megabytes = (process.resourceUsage().maxRSS * 1024 - before.memory) / 2 ** 20;
  return { ending: endingOf(run), seconds: (user + system) / 1e6, megabytes };
}

const words = process.argv.slice(2);
const alone = EXCESSES[Number(process.env.LOOPSCOPE_EXCESS)];
if (alone) console.log(JSON.stringify(await measure(alone)));
for (const [index, { name, host, ending: wanted }] of alone ? [] : EXCESSES.entries()) {
  const title = `${name} (${host})`;
  if (words.length > 0 && !words.some((word) => title.includes(word))) continue;
  const env = { ...process.env, LOOPSCOPE_EXCESS: String(index) };
  const child = spawnSync(process.execPath, [fileURLToPath(import.meta.url)], {
    env,
    encoding: 'utf8',
    timeout: PATIENCE,
  });
  const answer = child.status === 0 ? child.stdout : '{ "ending": "no answer", "seconds": 0, "megabytes": 0 }';
  const { ending, seconds, megabytes } = /** @type {Awaited<ReturnType<typeof measure>>} */ (JSON.parse(answer));
  const isFine = wanted.split(' ').includes(ending) && seconds <= MOST_SECONDS && megabytes <= MOST_MEGABYTES;
  const figures = `${seconds.toFixed(2)} s ${megabytes.toFixed(0).padStart(5)} MB`;
  console.log(`${title.padEnd(46)}${ending.padEnd(20)}${figures}${isFine ? '' : '  FAILED'}`);
  if (!isFine) process.exitCode = 1;
}
