// host: node
console.log({ a: { b: { c: { d: 1 } } } });
console.log([1, [2, [3, [4]]]]);
console.log({ a: { b: { empty: {}, none: [], map: new Map([[1, 2]]) } } });
console.dir({ a: { b: { c: { d: 1 } } } }, { depth: null });
console.dir({ a: { b: 1 } }, { depth: 0 });
// expect: { a: { b: { c: [Object] } } }
// expect: [ 1, [ 2, [ 3, [Array] ] ] ]
// expect: { a: { b: { empty: {}, none: [], map: [Map] } } }
// expect: {
// expect:   a: { b: { c: { d: 1 } } }
// expect: }
// expect: { a: [Object] }
