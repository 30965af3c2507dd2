// host: node
// module: true
import { setInterval, scheduler } from 'node:timers/promises';
let n = 0;
for await (const word of setInterval(10, 'beat')) {
  console.log(word, ++n);
  if (n === 3) break;
}
setImmediate(() => console.log('immediate'));
await scheduler.yield();
console.log('after yield');
// expect: beat 1
// expect: beat 2
// expect: beat 3
// expect: immediate
// expect: after yield
