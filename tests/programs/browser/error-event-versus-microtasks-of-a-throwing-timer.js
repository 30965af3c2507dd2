// host: browser
addEventListener('error', (event) => {
  console.log('error event:', event.error.message);
  event.preventDefault();
});
setTimeout(() => {
  queueMicrotask(() => console.log('microtask'));
  throw new Error('late');
}, 0);
setTimeout(() => console.log('next timer'), 40);
// expect: error event: late
// expect: microtask
// expect: next timer
