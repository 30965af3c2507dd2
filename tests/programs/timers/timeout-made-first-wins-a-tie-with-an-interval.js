// host: browser
let ticks = 0;
setTimeout(() => {
  clearInterval(id);
  console.log('stopped at 300 after', ticks);
}, 300);
const id = setInterval(() => console.log('tick', ++ticks), 100);
// expect: tick 1
// expect: tick 2
// expect: stopped at 300 after 2
