// host: node
Promise.resolve().then(() => console.log('promise'));
process.nextTick(() => console.log('tick'));
setImmediate(() => {
  throw new RangeError('from the check phase');
});
// expect: tick
// expect: promise
// uncaught: RangeError: from the check phase
