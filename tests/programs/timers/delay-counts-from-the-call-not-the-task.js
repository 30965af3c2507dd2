// host: browser
setTimeout(() => console.log('20 ms, set before the block'), 20);
const start = performance.now();
while (performance.now() - start < 18) {}
setTimeout(() => console.log('10 ms, set after the block'), 10);
console.log('script ends');
// expect: script ends
// expect: 20 ms, set before the block
// expect: 10 ms, set after the block
