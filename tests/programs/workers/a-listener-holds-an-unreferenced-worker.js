// host: node
// After `unref`, only a `message` listener keeps the process alive.
const { Worker, isMainThread, parentPort, workerData, receiveMessageOnPort } = require('node:worker_threads');

if (isMainThread) {
  const worker = new Worker(__filename);
  worker.unref();
  worker.once('message', console.log).on('exit', () => console.log('exit'));
} else {
  parentPort.postMessage('hello');
  setTimeout(() => {}, 5000);
}
// expect: hello
