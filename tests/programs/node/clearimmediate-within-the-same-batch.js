// host: node
setImmediate(() => {
  console.log('first');
  process.nextTick(() => clearImmediate(second));
  clearTimeout(third);
});
const second = setImmediate(() => console.log('never'));
const third = setImmediate(() => console.log('third survives clearTimeout'));
// expect: first
// expect: third survives clearTimeout
