// host: node
// module: true
process.nextTick(() => console.log('tick'));
Promise.resolve().then(() => console.log('promise')).then(() => console.log('promise 2'));
setImmediate(() => {
  Promise.resolve().then(() => console.log('promise in immediate'));
  process.nextTick(() => console.log('tick in immediate'));
});
console.log('module body');
// expect: module body
// expect: promise
// expect: promise 2
// expect: tick
// expect: tick in immediate
// expect: promise in immediate
