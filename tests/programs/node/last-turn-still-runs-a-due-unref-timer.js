// host: node
setImmediate(() => {
  setTimeout(() => console.log('unref timer'), 1).unref();
  const start = Date.now();
  while (Date.now() - start < 10);
  console.log('last piece of real work');
});
// expect: last piece of real work
// expect: unref timer
