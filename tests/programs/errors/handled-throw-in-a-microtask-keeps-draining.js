// host: node
process.on('uncaughtException', (e) => console.log('caught', e.message));
queueMicrotask(() => {
  process.nextTick(() => console.log('tick'));
  throw new Error('first microtask');
});
queueMicrotask(() => console.log('second microtask'));
setImmediate(() => console.log('immediate'));
// expect: caught first microtask
// expect: second microtask
// expect: tick
// expect: immediate
