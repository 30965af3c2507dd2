// Prints how many bytes this fresh process grows by for each step of one program's trace.
import { setTimeout as sleep } from 'node:timers/promises';
import { loadLoopscope } from './contenders.mjs';

const COMPILING_TIME = 1500;

const source = process.argv[2] ?? '';
const engine = await loadLoopscope();
// The program's own heap and V8's compiled code are there before the measure begins.
engine.run(source, { limits: { steps: 1000 } }).dispose();
await sleep(COMPILING_TIME);
const before = process.memoryUsage.rss();
const { stepCount } = engine.run(source);
console.log((process.memoryUsage.rss() - before) / stepCount);
