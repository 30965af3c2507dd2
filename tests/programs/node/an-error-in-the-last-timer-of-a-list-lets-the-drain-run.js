// host: node
process.on('uncaughtException', (error) => console.log('caught', error.message));
setTimeout(() => {
  process.nextTick(() => console.log('tick'));
  throw new Error('first list');
}, 1);
setTimeout(() => console.log('second list'), 2);
const start = Date.now();
while (Date.now() - start < 4);
// expect: caught first list
// expect: tick
// expect: second list
