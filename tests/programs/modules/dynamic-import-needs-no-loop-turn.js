// host: node
// file lazy.mjs: console.log('lazy runs');
// file lazy.mjs: export const name = 'lazy';
setImmediate(() => console.log('immediate'));
import('./lazy.mjs').then(({ name }) => console.log('imported', name));
process.nextTick(() => console.log('tick'));
// expect: tick
// expect: lazy runs
// expect: imported lazy
// expect: immediate
