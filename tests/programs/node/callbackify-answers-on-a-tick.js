// host: node
const { callbackify } = require('node:util');
callbackify(async () => 'fine')((err, value) => console.log('callback', err, value));
callbackify(() => Promise.reject(null))((err) => console.log(err.code, err.reason));

// One line per round of the microtask queue.
let ruler = Promise.resolve();
for (let n = 1; n <= 3; n++) ruler = ruler.then(() => console.log('round', n));
// expect: round 1
// expect: round 2
// expect: round 3
// expect: callback null fine
// expect: ERR_FALSY_VALUE_REJECTION null
