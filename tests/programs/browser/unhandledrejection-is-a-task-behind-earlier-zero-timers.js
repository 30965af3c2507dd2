// host: browser
addEventListener('unhandledrejection', (event) => {
  console.log('unhandled:', event.reason);
  event.preventDefault();
});
setTimeout(() => {
  const saved = Promise.reject('saved');
  Promise.reject('lost');
  setTimeout(() => {
    console.log('timer 1');
    saved.catch((reason) => console.log('caught:', reason));
    setTimeout(() => console.log('timer 2'), 0);
  }, 0);
}, 100);
// expect: timer 1
// expect: caught: saved
// expect: unhandled: lost
// expect: timer 2
