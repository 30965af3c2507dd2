// host: node
// A worker's lines show only when the main thread is free to print them.
const { Worker, isMainThread, parentPort, workerData, threadId } = require('node:worker_threads');

if (isMainThread) {
  new Worker(__filename).on('message', (text) => console.log(text)).on('exit', () => console.log('exit'));
  const start = Date.now();
  while (Date.now() - start < 600);
  console.log('main is free');
} else {
  console.log('first line');
  console.log('second line');
  process.stdout.write('third ');
  console.log('line');
  setTimeout(() => parentPort.postMessage('message'), 1000);
}
// expect: main is free
// expect: first line
// expect: second line
// expect: third line
// expect: message
// expect: exit
