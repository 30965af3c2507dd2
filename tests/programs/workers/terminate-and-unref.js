// host: node
// An unref'd worker keeps nothing alive, and `terminate` gives the exit code.
const { Worker } = require('node:worker_threads');

const idle = () => new Worker('setInterval(() => {}, 1000)', { eval: true });
idle().unref();
const worker = idle();
idle().terminate().then((code) => console.log('before its start', code));
setTimeout(async () => {
  console.log(await worker.terminate(), await worker.terminate(), worker.postMessage(1));
}, 700);
process.on('exit', (code) => console.log('process exit', code));
// expect: before its start 0
// expect: 1 undefined undefined
// expect: process exit 0
