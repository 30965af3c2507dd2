// host: node
let runs = 0;
const timer = setTimeout(() => console.log('run', ++runs), 5);
setTimeout(() => {
  console.log('refreshing');
  timer.refresh();
}, 40);
// expect: run 1
// expect: refreshing
// expect: run 2
