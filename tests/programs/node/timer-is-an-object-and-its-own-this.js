// host: node
const timer = setTimeout(function (x, y) {
  console.log('this is the timer:', this === timer, x + y);
}, 5, 20, 22);
console.log(typeof timer, timer.constructor.name);
const doomed = setTimeout(() => console.log('never'), 5);
clearTimeout(Number(doomed));
const immediate = setImmediate(() => console.log('never'));
console.log(immediate.constructor.name);
clearImmediate(immediate);
// expect: object Timeout
// expect: Immediate
// expect: this is the timer: true 42
