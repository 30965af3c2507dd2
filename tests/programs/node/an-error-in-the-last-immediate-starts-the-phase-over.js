// host: node
process.on('uncaughtException', (error) => console.log('caught', error.message));
setImmediate(() => {
  setTimeout(() => console.log('overdue timer'), 1);
  setImmediate(() => console.log('next immediate'));
  const start = Date.now();
  while (Date.now() - start < 3);
  throw new Error('last');
});
// expect: caught last
// expect: next immediate
// expect: overdue timer
