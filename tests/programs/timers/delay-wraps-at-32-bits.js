// host: browser
setTimeout(() => console.log('plain 50'), 50);
setTimeout(() => console.log('2**32 + 100 waits 100'), 2 ** 32 + 100);
setTimeout(() => console.log('plain 150'), 150);
setTimeout(() => console.log('2**31 does not wait'), 2 ** 31);
const longest = setTimeout(() => console.log('never'), 2 ** 31 - 1);
setTimeout(() => clearTimeout(longest), 200);
// expect: 2**31 does not wait
// expect: plain 50
// expect: 2**32 + 100 waits 100
// expect: plain 150
