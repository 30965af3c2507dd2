// host: node
process.nextTick(() => {
  console.log('tick 1');
  Promise.resolve().then(() => console.log('promise from tick'));
  process.nextTick(() => console.log('tick from tick'));
});
Promise.resolve().then(() => {
  console.log('promise 1');
  process.nextTick(() => {
    console.log('tick from promise');
    queueMicrotask(() => console.log('last microtask'));
  });
  Promise.resolve().then(() => console.log('promise from promise'));
});
// expect: tick 1
// expect: tick from tick
// expect: promise 1
// expect: promise from tick
// expect: promise from promise
// expect: tick from promise
// expect: last microtask
