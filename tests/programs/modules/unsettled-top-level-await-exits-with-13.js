// host: node
// module: true
process.on('exit', (code) => console.log('exit', code));
setTimeout(() => console.log('timers still run'), 10);
console.log('waiting');
await new Promise(() => {});
console.log('never');
// expect: waiting
// expect: timers still run
// expect: exit 13
