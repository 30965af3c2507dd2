// host: node
setImmediate(() => console.log('immediate'));
setTimeout(() => console.log('timeout'), 0);
const start = Date.now();
while (Date.now() - start < 10);
console.log('script end');
// expect: script end
// expect: timeout
// expect: immediate
