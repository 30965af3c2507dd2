// host: node
const EventEmitter = require('node:events');
const bus = new EventEmitter();
const second = (n) => console.log('second', n);
bus.once('go', (n) => {
  console.log('once', n);
  bus.off('go', second);
  bus.on('go', (n) => console.log('added', n));
  queueMicrotask(() => console.log('microtask'));
});
bus.on('go', second);
bus.prependListener('go', function (n) { console.log('prepended', n, this === bus); });
bus.emit('go', 1);
bus.emit('go', 2);
// expect: prepended 1 true
// expect: once 1
// expect: second 1
// expect: prepended 2 true
// expect: added 2
// expect: microtask
