// host: node
// An access on null names a key that is an object only where that needs no call of its `toString`.
for (const key of [{}, new Map(), () => 1, [1], { toString: () => 'k' }, Object.create(null), '[object Object]']) {
  try { null[key]; } catch (error) { console.log(error.message); }
  try { undefined[key] = 1; } catch (error) { console.log(error.message); }
}
// expect: Cannot read properties of null (reading '#<Object>')
// expect: Cannot set properties of undefined (setting '#<Object>')
// expect: Cannot read properties of null (reading '#<Map>')
// expect: Cannot set properties of undefined (setting '#<Map>')
// expect: Cannot read properties of null (reading '() => 1')
// expect: Cannot set properties of undefined (setting '() => 1')
// expect: Cannot read properties of null
// expect: Cannot set properties of undefined
// expect: Cannot read properties of null
// expect: Cannot set properties of undefined
// expect: Cannot read properties of null
// expect: Cannot set properties of undefined
// expect: Cannot read properties of null (reading '[object Object]')
// expect: Cannot set properties of undefined (setting '[object Object]')
