// host: node
const { promisify } = require('node:util');
const pair = promisify((x, done) => {
  console.log('called at once');
  done(null, x, 'dropped');
});
pair('kept').then((value) => console.log(value));
promisify((done) => done('a string error'))().catch((reason) => console.log(reason));
promisify(setTimeout)(10, 'custom form of setTimeout').then(console.log);
console.log('script end');
// expect: called at once
// expect: script end
// expect: kept
// expect: a string error
// expect: custom form of setTimeout
