// host: node
Promise.resolve().then(() => console.log('promise'));
queueMicrotask(() => console.log('microtask'));
process.nextTick((a, b) => console.log('tick', a, b), 'with', 'arguments');
console.log('script');
// expect: script
// expect: tick with arguments
// expect: promise
// expect: microtask
