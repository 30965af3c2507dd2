// host: node
process.on('unhandledRejection', (reason) => {
  console.log('unhandled', reason);
  second.catch(() => console.log('too late to stop the report'));
});
Promise.reject('first');
const second = Promise.reject('second');
// expect: unhandled first
// expect: unhandled second
// expect: too late to stop the report
// expect: too late to stop the report
