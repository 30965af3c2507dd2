// After a read, the check phase comes before the timers.
const fs = require('node:fs');

fs.readFile('note.txt', 'utf8', function onRead(error, text) {
  console.log(text);
  setTimeout(() => console.log('timer'), 0);
  setImmediate(() => console.log('immediate'));
  process.nextTick(() => console.log('tick'));
});
