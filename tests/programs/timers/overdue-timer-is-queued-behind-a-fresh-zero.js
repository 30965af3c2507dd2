// host: browser
setTimeout(() => {
  setTimeout(() => console.log('20 ms, overdue'), 20);
  const start = performance.now();
  while (performance.now() - start < 80) {}
  setTimeout(() => console.log('0 ms, set after the block'), 0);
  console.log('block over');
}, 100);
// expect: block over
// expect: 0 ms, set after the block
// expect: 20 ms, overdue
