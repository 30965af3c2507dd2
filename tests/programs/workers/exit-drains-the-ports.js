// host: node
// If the worker has ended by the time the main thread looks, its messages come first.
const { Worker, isMainThread, parentPort, workerData, threadId } = require('node:worker_threads');

if (isMainThread) {
  const worker = new Worker(__filename);
  for (const type of ['online', 'message', 'error', 'exit']) {
    worker.on(type, () => {
      console.log(type);
      process.nextTick(() => console.log('tick after', type));
    });
  }
  const start = Date.now();
  while (Date.now() - start < 900);
} else {
  parentPort.postMessage(1);
  throw new Error('end');
}
// expect: message
// expect: online
// expect: error
// expect: exit
// expect: tick after message
// expect: tick after online
// expect: tick after error
// expect: tick after exit
