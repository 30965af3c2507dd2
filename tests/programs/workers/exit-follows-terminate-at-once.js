// host: node
// What the worker would have printed after its wait does not hold its `exit` up.
const { Worker } = require('worker_threads');
const code = `require('worker_threads').parentPort.postMessage(0);
for (const start = Date.now(); Date.now() - start < 3000; );
console.log('too late');`;
const worker = new Worker(code, { eval: true });
worker.on('message', () => {
  const timer = setTimeout(() => console.log('timer'), 1000);
  worker.on('exit', (status) => [console.log('exit', status), clearTimeout(timer)]);
  setTimeout(() => worker.terminate(), 5);
});
// expect: exit 1
