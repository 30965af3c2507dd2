// host: browser
const start = Date.now();
setTimeout(() => console.log('8 ms timer, late:', Date.now() - start >= 15), 8);
setTimeout(() => console.log('2 ms timer, late:', Date.now() - start >= 15), 2);
while (Date.now() - start < 15) {}
console.log('loop over');
// expect: loop over
// expect: 2 ms timer, late: true
// expect: 8 ms timer, late: true
