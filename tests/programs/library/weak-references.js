// host: node
// Only objects and symbols that are not registered can be held weakly.
const key = {};
const token = Symbol('token');
const map = new WeakMap([[key, 1], [token, 2]]);
console.log(map.get(key), map.get(token), map.has('text'), map.delete(key), map.has(key));
console.log(new WeakRef(key).deref() === key);
const registry = new FinalizationRegistry(() => {});
registry.register(key, 'held', token);
console.log(registry.unregister(token), registry.unregister(token));
try {
  new WeakSet().add(Symbol.for('registered'));
} catch (error) {
  console.log(error.message);
}
// expect: 1 2 false true false
// expect: true
// expect: true false
// expect: Invalid value used in weak set
