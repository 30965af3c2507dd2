// host: node
const timers = require('node:timers/promises');
const controller = new AbortController();
const { signal } = controller;
timers.setTimeout(1000, 0, { signal }).catch((error) => console.log('timeout', error.code));
timers.setInterval(1000, 0, { signal }).next().catch((error) => console.log('interval', error.code));
controller.abort();
let ruler = Promise.resolve();
for (let n = 1; n <= 7; n++) ruler = ruler.then(() => console.log('round', n));
// expect: round 1
// expect: round 2
// expect: round 3
// expect: interval ABORT_ERR
// expect: round 4
// expect: round 5
// expect: timeout ABORT_ERR
// expect: round 6
// expect: round 7
