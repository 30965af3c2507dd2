// host: node
setTimeout(() => {
  setTimeout(() => console.log('inner timeout'), 0);
  setImmediate(() => console.log('immediate'));
  const start = Date.now();
  while (Date.now() - start < 10);
  console.log('outer done, inner timeout is overdue');
}, 5);
// expect: outer done, inner timeout is overdue
// expect: immediate
// expect: inner timeout
