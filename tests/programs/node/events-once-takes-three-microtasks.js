// host: node
const { EventEmitter, once } = require('node:events');
const bus = new EventEmitter();
const controller = new AbortController();
once(bus, 'a').then(console.log);
once(bus, 'b', { signal: controller.signal }).catch((error) => console.log(error.name, error.cause));
bus.emit('a', 1, 2);
controller.abort('enough');
let ruler = Promise.resolve();
for (let n = 1; n <= 4; n++) ruler = ruler.then(() => console.log('round', n));
// expect: round 1
// expect: round 2
// expect: [ 1, 2 ]
// expect: AbortError enough
// expect: round 3
// expect: round 4
