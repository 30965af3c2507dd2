// host: node
// module: true
// file slow.mjs: console.log('slow starts');
// file slow.mjs: await new Promise((resolve) => setTimeout(resolve, 25));
// file slow.mjs: console.log('slow ends');
// file quick.mjs: console.log('quick');
import './slow.mjs';
import './quick.mjs';
console.log('main');
// expect: slow starts
// expect: quick
// expect: slow ends
// expect: main
