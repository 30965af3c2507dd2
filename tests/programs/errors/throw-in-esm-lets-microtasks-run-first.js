// host: node
// module: true
process.nextTick(() => console.log('never: tick'));
Promise.resolve().then(() => console.log('promise'));
console.log('module body');
throw new Error('from the module');
// expect: module body
// expect: promise
// uncaught: Error: from the module
