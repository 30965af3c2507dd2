// host: node
// module: true
// file left.mjs: import './shared.mjs';
// file left.mjs: Promise.resolve().then(() => console.log('microtask from left'));
// file left.mjs: console.log('left');
// file right.mjs: import './shared.mjs';
// file right.mjs: console.log('right');
// file shared.mjs: console.log('shared');
console.log('main');
import './left.mjs';
import './right.mjs';
// expect: shared
// expect: left
// expect: right
// expect: main
// expect: microtask from left
