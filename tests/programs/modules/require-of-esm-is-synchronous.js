// host: node
// file plain.mjs: console.log('plain runs');
// file plain.mjs: export const answer = 42;
// file waits.mjs: await null;
Promise.resolve().then(() => console.log('microtask'));
console.log(require('./plain.mjs').answer);
try { require('./waits.mjs'); } catch (e) { console.log(e.code); }
// expect: plain runs
// expect: 42
// expect: ERR_REQUIRE_ASYNC_MODULE
// expect: microtask
