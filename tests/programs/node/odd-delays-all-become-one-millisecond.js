// host: node
const delays = [1.9, 2 ** 31, 1, NaN, -1, 0, undefined, Infinity, 'soon', null];
for (const delay of delays) {
  setTimeout(() => console.log('delay', String(delay)), delay);
}
setTimeout(() => console.log('delay 30'), 30);
// expect: delay 1.9
// expect: delay 2147483648
// expect: delay 1
// expect: delay NaN
// expect: delay -1
// expect: delay 0
// expect: delay undefined
// expect: delay Infinity
// expect: delay soon
// expect: delay null
// expect: delay 30
