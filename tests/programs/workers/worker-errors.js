// host: node
// file waits.mjs: await new Promise(() => {});
// What a worker fails to catch ends it, and is emitted on its Worker object.
const { Worker } = require('node:worker_threads');

const run = (...parts) => new Promise((resolve) => {
  const worker = new Worker(...parts);
  worker.on('error', (error) => console.log('error', error instanceof Error, error.name, error.code, String(error.message ?? error).split('\n')[0].slice(0, 18)));
  worker.on('exit', (code) => resolve(console.log('exit', code)));
});
const text = (source) => run(source, { eval: true });
(async () => {
  await text(`throw Object.assign(new RangeError('far'), { code: 'E_FAR' })`);
  await text(`class Mine extends TypeError { name = 'Mine' }; Promise.reject(new Mine('late'))`);
  await text(`throw 'text'`);
  await text(`console.log('one'); console.log('two'); process.exit(7); console.log('three')`);
  await text(`process.exitCode = 3`);
  await text(`process.on('uncaughtException', () => console.log('caught')); setTimeout(() => null.x)`);
  await run('./missing.js');
  await run('./waits.mjs');
  for (const name of ['worker.js', 'file:///worker.js', 5]) await run(name).catch((error) => console.log(error.code, error.message));
})();
// expect: error true RangeError E_FAR far
// expect: exit 1
// expect: error true Mine undefined late
// expect: exit 1
// expect: error false undefined undefined text
// expect: exit 1
// expect: one
// expect: two
// expect: exit 7
// expect: exit 3
// expect: caught
// expect: caught
// expect: exit 0
// expect: error true Error MODULE_NOT_FOUND Cannot find module
// expect: exit 1
// expect: exit 13
// expect: ERR_WORKER_PATH The worker script or module filename must be an absolute path or a relative path starting with './' or '../'. Received "worker.js"
// expect: ERR_WORKER_PATH The worker script or module filename must be an absolute path or a relative path starting with './' or '../'. Wrap file:// URLs with `new URL`. Received "file:///worker.js"
// expect: ERR_INVALID_ARG_TYPE The "filename" argument must be of type string or an instance of URL. Received type number (5)
