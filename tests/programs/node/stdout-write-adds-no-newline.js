// host: node
process.stdout.write('one ');
process.stdout.write('two ', () => console.log('write callback'));
console.log('three');
console.error('this goes to stderr');
Promise.resolve().then(() => console.log('promise'));
process.nextTick(() => console.log('tick'));
process.stdout.write('%s stays\nas typed\n');
// expect: one two three
// expect: %s stays
// expect: as typed
// expect: write callback
// expect: tick
// expect: promise
