// host: browser
let fruit = 'apple';
setTimeout((a, b) => console.log('passed', a, b), 0, fruit, 2);
setTimeout(() => console.log('closed over', fruit), 0);
setTimeout((...args) => console.log('default count', args.length), 0);
fruit = 'pear';
let left = 2;
const id = setInterval((label) => {
  console.log(label, left);
  if (--left === 0) clearInterval(id);
}, 50, 'interval argument');
// expect: passed apple 2
// expect: closed over pear
// expect: default count 0
// expect: interval argument 2
// expect: interval argument 1
