// host: node
// file note.txt: milk
const fs = require('node:fs');
const { port1 } = new MessageChannel();
port1.on('close', () => console.log('close callback'));
fs.readFile('note.txt', () => {
  setTimeout(() => console.log('timeout'), 0);
  port1.close();
  setImmediate(() => console.log('immediate'));
  process.nextTick(() => console.log('tick'));
});
// expect: tick
// expect: immediate
// expect: close callback
// expect: timeout
