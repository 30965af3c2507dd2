// host: node
// Iterators keep their place while the table grows, shrinks and is cleared. An array is the model.
let seed = 7;
const random = (limit) => (seed = (seed * 48271) % 2147483647) % limit;
const set = new Set();
const model = [];
const cursors = [0, 1, 2].map(() => ({ iterator: set.values(), index: 0 }));
let checked = 0;
for (let turn = 0; turn < 400; turn++) {
  const key = `key ${random(40)}`;
  if (turn % 150 === 149) {
    set.clear();
    model.fill(null);
  } else if (random(100) < (turn % 150 < 70 ? 85 : 10)) {
    if (!model.includes(key)) model.push(key);
    set.add(key);
  } else if (set.delete(key)) {
    model[model.indexOf(key)] = null;
  }
  const cursor = cursors[random(15)];
  if (cursor === undefined) continue;
  let next = cursor.index;
  while (model[next] === null) next++;
  if (next === model.length) continue;
  if (cursor.iterator.next().value !== model[next]) console.log('lost its place in turn', turn);
  cursor.index = next + 1;
  checked++;
}
console.log(checked, [...set].join() === model.filter(Boolean).join());
// expect: 84 true
