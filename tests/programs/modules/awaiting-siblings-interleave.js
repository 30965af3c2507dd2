// host: node
// module: true
// file parent.mjs: import './a.mjs';
// file parent.mjs: console.log('parent of a');
// file a.mjs: console.log('a 1');
// file a.mjs: await null;
// file a.mjs: console.log('a 2');
// file b.mjs: for (const n of [1, 2, 3, 4]) {
// file b.mjs:   console.log('b', n);
// file b.mjs:   await null;
// file b.mjs: }
import './parent.mjs';
import './b.mjs';
console.log('main');
// expect: a 1
// expect: b 1
// expect: a 2
// expect: b 2
// expect: parent of a
// expect: b 3
// expect: b 4
// expect: main
