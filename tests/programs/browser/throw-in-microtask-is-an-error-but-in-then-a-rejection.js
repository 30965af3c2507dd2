// host: browser
addEventListener('error', (event) => {
  console.log('error event:', event.error.message);
  event.preventDefault();
});
addEventListener('unhandledrejection', (event) => {
  console.log('unhandledrejection:', event.reason.message);
  event.preventDefault();
});
Promise.resolve().then(() => { throw new Error('in then'); });
queueMicrotask(() => { throw new Error('in queueMicrotask'); });
queueMicrotask(() => console.log('next microtask'));
// expect: error event: in queueMicrotask
// expect: next microtask
// expect: unhandledrejection: in then
