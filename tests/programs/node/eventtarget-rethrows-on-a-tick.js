// host: node
process.on('uncaughtException', (e) => console.log('uncaught', e.message));
const target = new EventTarget();
target.addEventListener('ping', () => {
  queueMicrotask(() => console.log('microtask'));
  throw new Error('first listener');
});
target.addEventListener('ping', () => console.log('second listener'));
console.log('dispatch returned', target.dispatchEvent(new Event('ping')));
// expect: second listener
// expect: dispatch returned true
// expect: uncaught first listener
// expect: microtask
