// Prints the milliseconds of one program's first run in this fresh process, loading the engine included.
import { readFileSync } from 'node:fs';
import { loopscope, quickJs } from './contenders.mjs';

const [contender, file = ''] = process.argv.slice(2);
const source = readFileSync(file, 'utf8');
const start = performance.now();
(await (contender === 'quickjs' ? quickJs() : loopscope({ trace: false })))(source);
console.log(performance.now() - start);
