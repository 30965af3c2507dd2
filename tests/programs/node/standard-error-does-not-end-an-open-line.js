// host: node
process.stdout.write('a');
console.error('elsewhere');
process.stdout.write('b');
console.log('c');
// expect: abc
