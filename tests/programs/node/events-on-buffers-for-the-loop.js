// host: node
const { EventEmitter, on } = require('node:events');
const bus = new EventEmitter();
(async () => {
  for await (const [n] of on(bus, 'n')) {
    console.log('received', n);
    if (n === 2) break;
  }
  console.log('listeners left', bus.listenerCount('n'));
})();
for (const n of [1, 2, 3]) bus.emit('n', n);
console.log('emitted three');
// expect: emitted three
// expect: received 1
// expect: received 2
// expect: listeners left 0
