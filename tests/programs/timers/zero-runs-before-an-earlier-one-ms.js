// host: browser
setTimeout(() => {
  setTimeout(() => console.log('1 ms, made first'), 1);
  setTimeout(() => console.log('0 ms, made second'), 0);
  console.log('both made');
}, 100);
// expect: both made
// expect: 0 ms, made second
// expect: 1 ms, made first
