// host: node
const timers = require('node:timers/promises');
setTimeout(() => console.log('callback before'), 20);
timers.setTimeout(20, 'promised timer').then(console.log);
setTimeout(() => {
  console.log('callback after');
  timers.setImmediate('promised immediate').then(console.log);
  setImmediate(() => console.log('callback immediate'));
}, 20);
// expect: callback before
// expect: promised timer
// expect: callback after
// expect: promised immediate
// expect: callback immediate
