// host: node
// A file can be its own worker.
const { Worker, isMainThread, parentPort, workerData, threadId } = require('node:worker_threads');

if (isMainThread) {
  const worker = new Worker(__filename, { workerData: new Set([1, 2]), argv: ['a', 3] });
  worker.on('online', () => console.log('online'));
  worker.on('message', (message) => console.log(message));
  worker.on('exit', (code) => console.log('exit', code, worker.threadId));
  console.log(threadId, worker.threadId, parentPort, workerData);
} else {
  setTimeout(() => parentPort.postMessage({ threadId, workerData, argv: process.argv.slice(1), main: require.main === module }), 100);
}
// expect: 0 1 null null
// expect: online
// expect: {
// expect:   threadId: 1,
// expect:   workerData: Set(2) { 1, 2 },
// expect:   argv: [ '/app/main.js', 'a', '3' ],
// expect:   main: true
// expect: }
// expect: exit 0 -1
