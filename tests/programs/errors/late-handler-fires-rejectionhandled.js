// host: node
process.on('unhandledRejection', (reason, p) => console.log('unhandled', reason, p === late));
process.on('rejectionHandled', (p) => console.log('handled after all', p === late));
const late = Promise.reject('oops');
setTimeout(() => {
  late.catch((reason) => console.log('caught', reason));
  process.nextTick(() => console.log('tick'));
  console.log('handler attached');
}, 10);
// expect: unhandled oops true
// expect: handler attached
// expect: tick
// expect: caught oops
// expect: handled after all true
