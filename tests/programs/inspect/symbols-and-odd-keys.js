// host: node
const id = Symbol('id');
console.log(id, [Symbol(), Symbol.iterator]);
console.log({ b: 1, 2: 'two', [id]: 3, 'with-dash': 4, 1: 'one' });
console.log({ $money: 1, _under: 2, '': 3, été: 4 });
// expect: Symbol(id) [ Symbol(), Symbol(Symbol.iterator) ]
// expect: { '1': 'one', '2': 'two', b: 1, 'with-dash': 4, Symbol(id): 3 }
// expect: { '$money': 1, _under: 2, '': 3, 'été': 4 }
