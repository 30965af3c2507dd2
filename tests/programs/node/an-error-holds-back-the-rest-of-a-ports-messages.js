// host: node
process.on('uncaughtException', (error) => console.log('caught', error.message));
const { port1, port2 } = new MessageChannel();
port2.on('message', (n) => {
  console.log('message', n);
  if (n === 2) return port2.close();
  setImmediate(() => console.log('immediate'));
  process.nextTick(() => { throw new Error('tick'); });
});
port1.postMessage(1);
port1.postMessage(2);
// expect: message 1
// expect: caught tick
// expect: immediate
// expect: message 2
