// host: browser
const manual = new AbortController();
const timeout = AbortSignal.timeout(100);
const either = AbortSignal.any([manual.signal, timeout]);
either.onabort = () => console.log('either:', either.reason.name);
timeout.onabort = () => console.log('timeout first, either already aborted:', either.aborted);
setTimeout(() => console.log('at 40:', either.aborted), 40);
setTimeout(() => {
  manual.abort();
  console.log('at 180:', either.reason.name);
}, 180);
// expect: at 40: false
// expect: timeout first, either already aborted: true
// expect: either: TimeoutError
// expect: at 180: TimeoutError
