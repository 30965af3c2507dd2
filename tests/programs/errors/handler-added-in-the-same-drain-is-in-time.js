// host: node
process.on('unhandledRejection', (reason) => console.log('unhandled', reason));
const saved = Promise.reject('saved');
Promise.reject('lost');
queueMicrotask(() => process.nextTick(() => {
  saved.catch((reason) => console.log('caught', reason));
}));
setImmediate(() => console.log('immediate'));
// expect: caught saved
// expect: unhandled lost
// expect: immediate
