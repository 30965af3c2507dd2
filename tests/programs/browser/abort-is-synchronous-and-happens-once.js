// host: browser
const controller = new AbortController();
const { signal } = controller;
signal.addEventListener('abort', () => {
  console.log('listener', signal.aborted, signal.reason);
  queueMicrotask(() => console.log('microtask'));
});
controller.abort('first reason');
controller.abort('second reason');
signal.addEventListener('abort', () => console.log('late listener'));
try {
  signal.throwIfAborted();
} catch (reason) {
  console.log('thrown:', reason);
}
console.log(AbortSignal.abort().reason.name);
// expect: listener true first reason
// expect: thrown: first reason
// expect: AbortError
// expect: microtask
