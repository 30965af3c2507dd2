// host: browser
const delays = [undefined, null, -50, NaN, 'soon', 0.9, Infinity, false];
for (const delay of delays) {
  setTimeout(() => console.log('delay', String(delay)), delay);
}
setTimeout(() => console.log('delay 0'), 0);
// expect: delay undefined
// expect: delay null
// expect: delay -50
// expect: delay NaN
// expect: delay soon
// expect: delay 0.9
// expect: delay Infinity
// expect: delay false
// expect: delay 0
