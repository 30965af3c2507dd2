// host: node
// A comparator that logs shows the engine's algorithm, so the pairs come in V8's order.
[1, -2, 15, 2, 0, 8].sort((a, b) => (console.log(a, b), a - b));
new Int8Array([3, 1, 2, 0]).sort((a, b) => (console.log('typed', a, b), a - b));
console.log([3, 1, 2].sort((a, b) => a > b));
// expect: -2 1
// expect: 15 -2
// expect: 15 1
// expect: 2 1
// expect: 2 15
// expect: 0 2
// expect: 0 1
// expect: 0 -2
// expect: 8 1
// expect: 8 15
// expect: 8 2
// expect: typed 3 1
// expect: typed 2 0
// expect: typed 1 0
// expect: typed 1 2
// expect: typed 3 2
// expect: [ 3, 1, 2 ]
