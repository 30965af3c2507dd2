// host: node
const early = setTimeout(() => console.log('early unref timer'), 10).unref();
setTimeout(() => console.log('keeps the process alive'), 40);
setTimeout(() => console.log('never'), 2000).unref();
console.log(early.hasRef());
// expect: false
// expect: early unref timer
// expect: keeps the process alive
