// host: node
const EventEmitter = require('node:events');
function Clock() { EventEmitter.call(this); }
require('node:util').inherits(Clock, EventEmitter);
const clock = new Clock();
clock.on('removeListener', (type) => console.log('removed', type));
clock.once('tick', function onTick(n) { console.log(n, this.eventNames()); });
console.log(clock, clock.emit('tick', 1), clock.emit('tick', 2));

const mixed = Object.assign({}, EventEmitter.prototype);
mixed.on('go', console.log).emit('go', 'mixed in');
try { mixed.emit('error', 'text'); } catch (error) { console.log(error.code, error.message); }
// expect: removed tick
// expect: 1 [ 'removeListener' ]
// expect: Clock {
// expect:   _events: [Object: null prototype] { removeListener: [Function (anonymous)] },
// expect:   _eventsCount: 1,
// expect:   _maxListeners: undefined,
// expect:   Symbol(shapeMode): false,
// expect:   Symbol(kCapture): false
// expect: } true false
// expect: mixed in
// expect: ERR_UNHANDLED_ERROR Unhandled error. ('text')
