// host: browser
// module: true
// file slow.js: console.log('slow starts');
// file slow.js: export let value = 'draft';
// file slow.js: await new Promise((resolve) => setTimeout(resolve, 50));
// file slow.js: value = 'final';
// file slow.js: console.log('slow ends');
// file quick.js: console.log('quick runs');
// file quick.js: Promise.resolve().then(() => console.log('microtask of quick'));
import { value } from './slow.js';
import './quick.js';
console.log('main sees', value);
// expect: slow starts
// expect: quick runs
// expect: microtask of quick
// expect: slow ends
// expect: main sees final
