// host: node
process.nextTick(() => console.log('never: tick'));
Promise.resolve().then(() => console.log('never: promise'));
console.log('before');
try {
  throw new RangeError('from the script');
} finally {
  console.log('finally still runs');
}
// expect: before
// expect: finally still runs
// uncaught: RangeError: from the script
