// host: node
// A thread can poll shared memory, and several can sleep in `Atomics.wait` at once.
const { Worker, isMainThread, parentPort, workerData, receiveMessageOnPort } = require('node:worker_threads');

if (isMainThread) {
  const flag = new Int32Array(new SharedArrayBuffer(4));
  for (const time of [300, 20]) new Worker(__filename, { workerData: { flag, time } }).on('message', console.log);
  while (Atomics.load(flag, 0) === 0) Date.now();
  console.log('seen');
} else {
  Atomics.store(workerData.flag, 0, 1);
  parentPort.postMessage(`${Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, workerData.time)} ${workerData.time}`);
}
// expect: seen
// expect: timed-out 20
// expect: timed-out 300
