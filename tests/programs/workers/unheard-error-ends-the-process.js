// host: node
// file fails.js: throw new Error('nobody listens');
// With no `error` listener, the main thread throws it.
const { Worker } = require('node:worker_threads');
new Worker('./fails.js').on('error', () => {}).on('exit', () => {
  console.log('heard');
  new Worker('./fails.js');
});
// expect: heard
// uncaught: Error: nobody listens
