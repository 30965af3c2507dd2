// host: node
// Recursion through an array or Map method is as ordinary as any other, and an exception passes through it.
const viaForEach = (n) => { let total = 0; if (n) [n].forEach((m) => (total = 1 + viaForEach(m - 1))); return total; };
const viaReduce = (n) => (n ? [n].reduce((sum, m) => sum + viaReduce(m - 1), 1) : 0);
console.log(viaForEach(400), viaReduce(400));
const pair = new Map([[1, 2]]);
const dive = (n) => pair.forEach(() => [0].find(() => (n ? dive(n - 1) : null.x)));
try { dive(3); } catch (error) { console.log(error.name); }
console.log([[1], [2]].map(Function.prototype.call.bind(Array.prototype.join)), [[0, 1]].map((list) => list.some(Boolean)));
console.log([Number, String].map([].map.bind(['1'])), [() => 1].map(Function.prototype.call, (index) => index));
// expect: 400 400
// expect: TypeError
// expect: [ '1', '2' ] [ true ]
// expect: [ [ 1 ], [ '1' ] ] [ 0 ]
