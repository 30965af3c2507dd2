// host: node
// Workers that take a lock lose no update.
const { Worker, isMainThread, parentPort, workerData, threadId, MessageChannel, receiveMessageOnPort } = require('node:worker_threads');

const [LOCK, COUNT] = [0, 1];
if (isMainThread) {
  const cells = new Int32Array(new SharedArrayBuffer(8));
  let running = 3;
  for (let n = 0; n < 3; n++) new Worker(__filename, { workerData: cells }).on('exit', () => --running || console.log(cells[COUNT]));
} else {
  for (let turn = 0; turn < 50; turn++) {
    while (Atomics.compareExchange(workerData, LOCK, 0, 1) !== 0) Atomics.wait(workerData, LOCK, 1);
    workerData[COUNT]++;
    Atomics.store(workerData, LOCK, 0);
    Atomics.notify(workerData, LOCK, 1);
  }
}
// expect: 150
