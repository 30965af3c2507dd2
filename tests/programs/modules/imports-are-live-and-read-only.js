// host: node
// module: true
// file counter.mjs: export let count = 0;
// file counter.mjs: export function bump() { count++; }
// file counter.mjs: export default count;
import * as counter from './counter.mjs';
import { count, bump } from './counter.mjs';
bump();
console.log(count, counter.count, counter.default);
try { count = 5; } catch (e) { console.log(e.name, e.message); }
console.log(counter);
console.log(this, typeof require);
// expect: 1 1 0
// expect: TypeError Assignment to constant variable.
// expect: [Module: null prototype] {
// expect:   bump: [Function: bump],
// expect:   count: 1,
// expect:   default: 0
// expect: }
// expect: undefined undefined
