// host: browser
requestIdleCallback((deadline) => {
  console.log('idle 1', deadline.didTimeout, deadline.timeRemaining() <= 50);
  queueMicrotask(() => console.log('microtask of idle 1'));
  requestIdleCallback(() => console.log('idle 3, nested'));
});
const cancelled = requestIdleCallback(() => console.log('cancelled'));
requestIdleCallback(() => console.log('idle 2'));
cancelIdleCallback(cancelled);
setTimeout(() => console.log('timer'), 0);
// expect: timer
// expect: idle 1 false true
// expect: microtask of idle 1
// expect: idle 2
// expect: idle 3, nested
