// host: node
Promise.reject(new Error('nobody listens'));
setImmediate(() => console.log('never: immediate'));
Promise.resolve().then(() => {
  console.log('promise');
  process.nextTick(() => console.log('tick from promise'));
});
console.log('script end');
// expect: script end
// expect: promise
// expect: tick from promise
// uncaught: Error: nobody listens
