// host: node
// What a function makes, and what it throws, belongs to the realm that the function comes from.
const vm = require('node:vm');
const context = vm.createContext({});
const run = (code) => vm.runInContext(code, context);
const other = run('this');
const thrownBy = (action) => {
  try {
    action();
  } catch (error) {
    return error;
  }
};

const list = run('[1, 2]');
console.log(list, list instanceof Array, Array.isArray(list), [...list] instanceof Array);
console.log(list.map(String) instanceof Array, Array.prototype.map.call(list, String) instanceof Array);
run('Array.prototype.extra = 1; String.prototype.extra = 2');
console.log([].extra, list.extra, ''.extra, run('"".extra'));

console.log(thrownBy(() => other.Array(-1)) instanceof other.RangeError);
console.log(thrownBy(() => list.forEach(() => null.x)) instanceof TypeError);
console.log(thrownBy(() => [1].forEach(run('() => null.x'))) instanceof TypeError, [] instanceof Array);
console.log(thrownBy(run('(function deeper() { deeper(); })')).name, [] instanceof Array);

for (const value of run('(function* () { yield []; })')()) console.log(value instanceof Array, [] instanceof Array);
console.log(run('({ get made() { return []; } })').made instanceof Array);
console.log(run('(callback) => callback.call(null)')(() => []) instanceof Array);
console.log(run('(function () { return this; })')() === other, other.eval('[]') instanceof other.Array);
const Plain = run('(function () {})');
console.log(Plain.prototype instanceof Object);
Plain.prototype = null;
console.log(Reflect.construct(Array, [], Plain) instanceof other.Array);

/(outer)/.test('outer');
run('/(inner)/.test("inner")');
console.log(RegExp.$1, other.RegExp.$1, other.Symbol.iterator === Symbol.iterator);
console.log(run('[new Map([[1, { a: 2 }]]), new Date(0), /x/, class A {}, Promise.resolve(1)]'));
// expect: [ 1, 2 ] false true true
// expect: false true
// expect: undefined 1 undefined 2
// expect: true
// expect: true
// expect: false true
// expect: RangeError true
// expect: false true
// expect: false
// expect: true
// expect: true true
// expect: false
// expect: true
// expect: outer inner true
// expect: [
// expect:   Map(1) { 1 => { a: 2 } },
// expect:   1970-01-01T00:00:00.000Z,
// expect:   /x/,
// expect:   [class A],
// expect:   Promise { 1 }
// expect: ]
