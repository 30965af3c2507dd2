// host: browser
// file scope.js: postMessage([typeof window, typeof document, typeof localStorage, typeof alert, typeof importScripts].join());
// file scope.js: postMessage([typeof fetch, typeof Worker, typeof indexedDB, typeof SharedArrayBuffer, typeof requestIdleCallback].join());
// file scope.js: postMessage([self === globalThis, this === self, self instanceof WorkerGlobalScope, String(self), name].join());
// file scope.js: postMessage([performance.now() < 400, setTimeout(() => {}), onmessage, typeof navigator.userAgent].join());
// A worker has no window and no document, but has its own timers, name and clock.
setTimeout(() => {
  new Worker('scope.js', { name: 'helper' }).onmessage = ({ data }) => console.log(data);
}, 400);
// expect: undefined,undefined,undefined,undefined,function
// expect: function,function,object,undefined,undefined
// expect: true,true,true,[object DedicatedWorkerGlobalScope],helper
// expect: true,1,,string
