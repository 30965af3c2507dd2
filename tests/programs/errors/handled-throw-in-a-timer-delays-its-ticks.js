// host: node
process.on('uncaughtException', (e, origin) => console.log('caught', e.message, origin));
setTimeout(() => {
  process.nextTick(() => console.log('tick from first'));
  throw new Error('first');
}, 5);
setTimeout(() => console.log('second timer'), 5);
const start = Date.now();
while (Date.now() - start < 15);
// expect: caught first uncaughtException
// expect: second timer
// expect: tick from first
