// Starts the worker's thread, even if the package is served from another origin, as from a CDN.

let loader: string | undefined;

/** A worker's own script must have the page's origin, as a blob does. What that script imports need not. */
function ofOwnOrigin(script: URL | string): URL | string {
  const { origin, href } = new URL(script, location.href);
  if (origin === self.origin) return script;
  return (loader ??= URL.createObjectURL(new Blob([`import ${JSON.stringify(href)};`], { type: 'text/javascript' })));
}

export function startThread(): Worker {
  // Bundlers find the thread's code only by this very expression, so the global is lent out for the length of it.
  const NativeWorker = Worker;
  globalThis.Worker = class extends NativeWorker {
    constructor(script: URL | string, options?: WorkerOptions) {
      super(ofOwnOrigin(script), options);
    }
  };
  try {
    return new Worker(new URL('./worker-thread.js', import.meta.url), { type: 'module' });
  } finally {
    globalThis.Worker = NativeWorker;
  }
}
