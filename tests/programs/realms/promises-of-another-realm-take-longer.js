// host: node
const vm = require('node:vm');
const foreign = vm.runInNewContext('Promise.resolve(1)');
console.log(Promise.resolve(foreign) === foreign, foreign.then() instanceof Promise);
let ruler = Promise.resolve();
for (let round = 1; round <= 5; round++) ruler = ruler.then(() => console.log('round', round));
foreign.then(() => console.log('then'));
Promise.all([foreign]).then(() => console.log('all'));
(async () => console.log('await', await foreign))();
vm.runInNewContext('async (promise, log) => log("await inside", await promise)')(Promise.resolve(2), console.log);
vm.runInNewContext('Promise.reject(new RangeError("nobody handles this"))');
// expect: false false
// expect: round 1
// expect: then
// expect: round 2
// expect: round 3
// expect: await 1
// expect: await inside 2
// expect: round 4
// expect: all
// expect: round 5
// uncaught: RangeError: nobody handles this
