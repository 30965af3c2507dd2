// host: node
// Keys are compared by SameValueZero.
const map = new Map([[NaN, 'nan'], [-0, 'zero'], [1, 'one'], ['1', 'text'], [2n ** 70n, 'big'], [{}, 'object']]);
console.log(map.get(0 / 0), map.get(0), map.get(0.5 * 2), map.get(String(1)), map.get(4n ** 35n), map.get({}));
console.log([...map.keys()]);
console.log(Map.groupBy([1, 2, 3], (n) => n % 2), Object.groupBy('abA', (letter) => letter.toLowerCase()));
// expect: nan zero one text big undefined
// expect: [ NaN, 0, 1, '1', 1180591620717411303424n, {} ]
// expect: Map(2) { 1 => [ 1, 3 ], 0 => [ 2 ] } [Object: null prototype] { a: [ 'a', 'A' ], b: [ 'b' ] }
