// host: node
// file note.txt: milk
const fs = require('node:fs');
fs.readFile('note.txt', 'utf8', (err, text) => {
  console.log('read', err, text);
  setTimeout(() => console.log('timeout'), 0);
  setImmediate(() => console.log('immediate'));
  Promise.resolve().then(() => console.log('promise'));
  process.nextTick(() => console.log('tick'));
});
// expect: read null milk
// expect: tick
// expect: promise
// expect: immediate
// expect: timeout
