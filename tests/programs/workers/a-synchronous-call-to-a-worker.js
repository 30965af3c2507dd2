// host: node
// With a wait and `receiveMessageOnPort`, the main thread can call a worker without its loop.
const { Worker, isMainThread, parentPort, workerData, threadId, MessageChannel, receiveMessageOnPort } = require('node:worker_threads');

if (isMainThread) {
  const flag = new Int32Array(new SharedArrayBuffer(4));
  const { port1, port2 } = new MessageChannel();
  const worker = new Worker(__filename, { workerData: { flag, port2 }, transferList: [port2] });
  for (const n of [2, 3]) {
    flag[0] = 0;
    worker.postMessage(n);
    Atomics.wait(flag, 0, 0);
    console.log(receiveMessageOnPort(port1));
  }
  worker.terminate();
} else {
  parentPort.on('message', (n) => setTimeout(() => {
    workerData.port2.postMessage(n * n);
    Atomics.store(workerData.flag, 0, 1);
    Atomics.notify(workerData.flag, 0);
  }, 10));
}
// expect: { message: 4 }
// expect: { message: 9 }
