// host: browser
const late = Promise.reject(new Error('late'));
addEventListener('unhandledrejection', (event) => {
  console.log('unhandledrejection', event.promise === late, event.cancelable);
  event.preventDefault();
});
addEventListener('rejectionhandled', (event) => console.log('rejectionhandled', event.reason.message));
setTimeout(() => {
  late.catch(() => console.log('catch ran'));
  console.log('catch attached');
}, 100);
// expect: unhandledrejection true true
// expect: catch attached
// expect: catch ran
// expect: rejectionhandled late
