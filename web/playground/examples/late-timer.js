// A timer cannot interrupt code that is running.
const start = Date.now();

setTimeout(function onTimer() {
  console.log('asked for 10 ms, got', Date.now() - start);
}, 10);

while (Date.now() - start < 500) {}
console.log('the loop is done');
