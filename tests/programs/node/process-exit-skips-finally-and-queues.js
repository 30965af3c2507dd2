// host: node
process.on('beforeExit', () => console.log('never: beforeExit'));
process.on('exit', (code) => console.log('exit', code));
process.nextTick(() => console.log('never: tick'));
setTimeout(() => console.log('never: timer'), 0);
try {
  console.log('leaving');
  process.exit(2);
} finally {
  console.log('never: finally');
}
// expect: leaving
// expect: exit 2
