// host: node
const bare = Object.create(null);
console.log(bare);
bare.key = 1;
console.log(bare);
console.log(Object.groupBy([1, 2, 3], (n) => (n % 2 ? 'odd' : 'even')));
class Tagged { get [Symbol.toStringTag]() { return 'Label'; } }
console.log(new Tagged(), Math, (function* () {})());
// expect: [Object: null prototype] {}
// expect: [Object: null prototype] { key: 1 }
// expect: [Object: null prototype] { odd: [ 1, 3 ], even: [ 2 ] }
// expect: Tagged [Label] {} Object [Math] {} Object [Generator] {}
