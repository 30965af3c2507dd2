// host: browser
setTimeout(() => {
  setTimeout(() => console.log('2 ms, overdue'), 2);
  const start = performance.now();
  while (performance.now() - start < 10) {}
  setTimeout(() => console.log('0 ms, set after the block'), 0);
  console.log('block over');
}, 100);
// expect: block over
// expect: 0 ms, set after the block
// expect: 2 ms, overdue
