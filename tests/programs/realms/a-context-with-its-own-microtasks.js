// host: node
// Its jobs run when one of its scripts ends, and at no other time.
const vm = require('node:vm');
const context = vm.createContext({ log: console.log }, { microtaskMode: 'afterEvaluate' });
Promise.resolve().then(() => console.log('outer'));
vm.runInContext('Promise.resolve().then(() => log("inner")); log("script")', context);
console.log('after the script');
const promise = vm.runInContext('Promise.resolve(1)', context);
promise.then(() => console.log('an outer handler uses the outer queue'));
(async () => console.log('awaited', await promise))();
setImmediate(() => {
  console.log('still waiting');
  vm.runInContext('', context);
});
// expect: script
// expect: inner
// expect: after the script
// expect: outer
// expect: an outer handler uses the outer queue
// expect: still waiting
// expect: awaited 1
