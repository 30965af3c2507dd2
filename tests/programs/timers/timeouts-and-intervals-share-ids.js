// host: browser
const once = setTimeout(() => console.log('timeout ran'), 30);
const repeat = setInterval(() => console.log('interval ran'), 30);
console.log(typeof once, once > 0, repeat - once);
clearInterval(once);
clearTimeout(repeat);
clearTimeout(undefined);
setTimeout(() => console.log('both were cleared'), 100);
// expect: number true 1
// expect: both were cleared
