// host: node
let rounds = 0;
process.on('beforeExit', (code) => {
  console.log('beforeExit', code);
  if (++rounds < 3) setTimeout(() => console.log('extra work', rounds), 5);
  else process.nextTick(() => console.log('a tick does not earn another round'));
});
process.on('exit', (code) => console.log('exit', code));
process.exitCode = 3;
// expect: beforeExit 3
// expect: extra work 1
// expect: beforeExit 3
// expect: extra work 2
// expect: beforeExit 3
// expect: a tick does not earn another round
// expect: exit 3
