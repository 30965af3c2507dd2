// host: node
// A worker's script runs in the poll phase.
const { Worker, isMainThread, parentPort, workerData, threadId } = require('node:worker_threads');

if (isMainThread) {
  const worker = new Worker(__filename).on('message', (order) => console.log(order));
  worker.postMessage('message');
} else {
  const order = [];
  parentPort.once('message', (text) => order.push(text));
  setImmediate(() => order.push('immediate'));
  Promise.resolve().then(() => order.push('then'));
  process.nextTick(() => order.push('tick'));
  process.on('exit', () => parentPort.postMessage(order));
}
// expect: [ 'tick', 'then', 'immediate', 'message' ]
