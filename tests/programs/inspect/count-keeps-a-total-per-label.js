// host: node
console.count();
console.count('hit');
console.count('default');
console.countReset('hit');
console.count('hit');
console.assert(false, 'goes to stderr');
console.warn('goes to stderr');
console.debug('debug is stdout');
// expect: default: 1
// expect: hit: 1
// expect: default: 2
// expect: hit: 1
// expect: debug is stdout
