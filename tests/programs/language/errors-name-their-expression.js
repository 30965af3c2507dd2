// host: node
// Messages quote the source as V8 does.
const o = { a: {}, n: null }, k = 'key', n = 1;
let u;
for (const action of [
  () => o.a.b(), () => o['a'][k](), () => o.a[0](), () => (() => {})()(), () => new o.a(), () => o?.a(),
  () => { const [a] = u; }, () => { const [a] = o.a; }, () => { const { a } = o.n; }, () => (({ a }) => 1)(),
  () => (({ a }) => 1)(null), () => (([a]) => 1)({}), () => { const { a: { b } } = {}; }, () => { for (const x of o.a); },
  () => { for (const x of Math.abs(1)); }, () => [...u], () => Math.max(...n), () => u[k], () => { u.x = 1; },
  () => 'a'(), () => (n + 1)(), () => 'a' in 'b', () => 1 instanceof {}, () => [1].map('x'), () => new Promise([1]),
  () => 1n + 1, () => 2n ** -1n, () => Symbol() + '', () => (class A {})(), () => class extends n {},
  () => { 'use strict'; Object.freeze([1]).push(2); }, () => { 'use strict'; Object.freeze({ a: 1 }).a = 2; },
  () => { 'use strict'; ({ get a() {} }).a = 2; }, () => { 'use strict'; 'text'.size = 1; },
]) {
  try { action(); } catch (error) { console.log(`${error}`); }
}
// expect: TypeError: o.a.b is not a function
// expect: TypeError: o.a[k] is not a function
// expect: TypeError: o.a[0] is not a function
// expect: TypeError: (intermediate value)(...) is not a function
// expect: TypeError: o.a is not a constructor
// expect: TypeError: o?.a is not a function
// expect: TypeError: u is not iterable
// expect: TypeError: object is not iterable (cannot read property Symbol(Symbol.iterator))
// expect: TypeError: Cannot destructure property 'a' of 'o.n' as it is null.
// expect: TypeError: Cannot destructure property 'a' of 'undefined' as it is undefined.
// expect: TypeError: Cannot destructure property 'a' of 'object null' as it is null.
// expect: TypeError: object is not iterable (cannot read property Symbol(Symbol.iterator))
// expect: TypeError: Cannot read properties of undefined (reading 'b')
// expect: TypeError: o.a is not iterable
// expect: TypeError: Math.abs is not a function or its return value is not iterable
// expect: TypeError: u is not iterable
// expect: TypeError: Spread syntax requires ...iterable[Symbol.iterator] to be a function
// expect: TypeError: Cannot read properties of undefined (reading 'key')
// expect: TypeError: Cannot set properties of undefined (setting 'x')
// expect: TypeError: "a" is not a function
// expect: TypeError: (n + 1) is not a function
// expect: TypeError: Cannot use 'in' operator to search for 'a' in b
// expect: TypeError: Right-hand side of 'instanceof' is not callable
// expect: TypeError: string "x" is not a function
// expect: TypeError: Promise resolver [object Array] is not a function
// expect: TypeError: Cannot mix BigInt and other types, use explicit conversions
// expect: RangeError: undefined must be positive
// expect: TypeError: Cannot convert a Symbol value to a string
// expect: TypeError: Class constructor A cannot be invoked without 'new'
// expect: TypeError: Class extends value 1 is not a constructor or null
// expect: TypeError: Cannot add property 1, object is not extensible
// expect: TypeError: Cannot assign to read only property 'a' of object '#<Object>'
// expect: TypeError: Cannot set property a of #<Object> which has only a getter
// expect: TypeError: Cannot create property 'size' on string 'text'
