// host: node
const { Readable } = require('node:stream');
const stream = new Readable({ read() {} });
stream.on('close', () => console.log('stream close'));
setImmediate(() => console.log('immediate'));
Promise.resolve().then(() => console.log('promise'));
stream.destroy();
console.log('destroyed:', stream.destroyed);
// expect: destroyed: true
// expect: stream close
// expect: promise
// expect: immediate
