// host: node
// A proxy sees each step of the specification.
const seen = [];
const handler = {};
for (const trap of ['get', 'set', 'has', 'deleteProperty']) {
  handler[trap] = (...parts) => (seen.push(`${trap} ${String(parts[1])}`), Reflect[trap](...parts));
}
const calls = [['push', 4], ['pop'], ['shift'], ['unshift', 0], ['splice', 1, 1], ['reverse'], ['slice', 1], ['sort']];
for (const [name, ...parts] of calls) {
  Array.prototype[name].apply(new Proxy([3, , 1], handler), parts);
  console.log(`${name}: ${seen.splice(0).join(', ')}`);
}
// expect: push: get length, set 3, set length
// expect: pop: get length, get 2, deleteProperty 2, set length
// expect: shift: get length, get 0, has 1, deleteProperty 0, has 2, get 2, set 1, deleteProperty 2, set length
// expect: unshift: get length, has 2, get 2, set 3, has 1, deleteProperty 2, has 0, get 0, set 1, set 0, set length
// expect: splice: get length, get constructor, has 1, has 2, get 2, set 1, deleteProperty 2, set length
// expect: reverse: get length, has 0, get 0, has 2, get 2, set 0, set 2
// expect: slice: get length, get constructor, has 1, has 2, get 2
// expect: sort: get length, has 0, get 0, has 1, has 2, get 2, set 0, set 1, deleteProperty 2
