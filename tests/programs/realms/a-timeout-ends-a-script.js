// host: node
const vm = require('node:vm');
const spin = () => {
  while (true) Date.now();
};
for (const [code, options] of [
  ['while (true) {}', { timeout: 1000 }],
  ['try { spin(); } finally { log("not run"); }', { timeout: 5 }],
  ['Promise.resolve().then(() => spin())', { timeout: 5, microtaskMode: 'afterEvaluate' }],
  ['"in time"', { timeout: 1000 }],
]) {
  try {
    console.log(vm.runInNewContext(code, { spin, log: console.log }, options));
  } catch (error) {
    console.log(error.code, error.message);
  }
}
setTimeout(() => console.log('the program goes on'));
// expect: ERR_SCRIPT_EXECUTION_TIMEOUT Script execution timed out after 1000ms
// expect: ERR_SCRIPT_EXECUTION_TIMEOUT Script execution timed out after 5ms
// expect: ERR_SCRIPT_EXECUTION_TIMEOUT Script execution timed out after 5ms
// expect: in time
// expect: the program goes on
