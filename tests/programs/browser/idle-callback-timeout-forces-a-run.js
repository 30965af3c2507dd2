// host: browser
requestIdleCallback((deadline) => {
  console.log('didTimeout:', deadline.didTimeout);
  console.log('time remaining:', deadline.timeRemaining());
}, { timeout: 2 });
const start = performance.now();
while (performance.now() - start < 15) {}
console.log('script ends');
// expect: script ends
// expect: didTimeout: true
// expect: time remaining: 0
