// host: browser
setTimeout(() => console.log('100 ms, set before the block'), 100);
const start = performance.now();
while (performance.now() - start < 90) {}
setTimeout(() => console.log('50 ms, set after the block'), 50);
console.log('script ends');
// expect: script ends
// expect: 100 ms, set before the block
// expect: 50 ms, set after the block
