// host: node
// Each level forbids more, and none reaches into nested objects.
for (const name of ['preventExtensions', 'seal', 'freeze']) {
  const object = Object[name]({ kept: 1, changed: 1, nested: [] });
  const array = Object[name]([1, 2]);
  object.added = array[2] = object.changed = array[0] = 9;
  object.nested.push(1);
  console.log(delete object.kept, object, array, Object.isSealed(object), Object.isFrozen(array));
}
// expect: true { changed: 9, nested: [ 1 ] } [ 9, 2 ] false false
// expect: false { kept: 1, changed: 9, nested: [ 1 ] } [ 9, 2 ] true false
// expect: false { kept: 1, changed: 1, nested: [ 1 ] } [ 1, 2 ] true true
