// host: browser
const start = Date.now();
setTimeout(() => console.log('80 ms timer, late:', Date.now() - start >= 150), 80);
setTimeout(() => console.log('20 ms timer, late:', Date.now() - start >= 150), 20);
while (Date.now() - start < 150) {}
console.log('loop over');
// expect: loop over
// expect: 20 ms timer, late: true
// expect: 80 ms timer, late: true
