// host: node
const controller = new AbortController();
const { signal } = controller;
const combined = AbortSignal.any([signal]);
combined.addEventListener('abort', () => console.log('combined'));
signal.addEventListener('abort', (event) => {
  console.log(event.type, signal.aborted, combined.aborted);
  queueMicrotask(() => console.log('microtask'));
});
controller.abort();
controller.abort('again');
signal.addEventListener('abort', () => console.log('never'));
console.log(signal.reason.name, signal.reason.message);
// expect: abort true true
// expect: combined
// expect: AbortError This operation was aborted
// expect: microtask
