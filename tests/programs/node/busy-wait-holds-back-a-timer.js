// host: node
const start = Date.now();
let fired = false;
setTimeout(() => {
  fired = true;
  console.log('at least 60 ms late:', Date.now() - start >= 60);
}, 10);
while (Date.now() - start < 60);
console.log('fired during the wait:', fired);
// expect: fired during the wait: false
// expect: at least 60 ms late: true
