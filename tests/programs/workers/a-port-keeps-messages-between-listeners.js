// host: node
// Once its last listener has gone, a port keeps its messages for the next one.
const { Worker, isMainThread, parentPort, workerData, receiveMessageOnPort } = require('node:worker_threads');

const { once } = require('node:events');
const { setTimeout: sleep } = require('node:timers/promises');
(async () => {
  if (!isMainThread) {
    for (let turn = 0; turn < 3; turn++) {
      const [job] = await once(parentPort, 'message');
      await sleep(5);
      parentPort.postMessage(job * 10);
    }
    return sleep(600);
  }
  const { port1, port2 } = new MessageChannel();
  for (const n of [1, 2, 3, 4]) port1.postMessage(n);
  port2.once('message', (n) => console.log(n, receiveMessageOnPort(port2)));
  await sleep(20);
  port2.on('message', (n) => console.log(n, receiveMessageOnPort(port2), port2.close()));

  const worker = new Worker(__filename);
  for (const n of [1, 2, 3]) worker.postMessage(n);
  for (let turn = 0; turn < 3; turn++) {
    console.log(await once(worker, 'message'));
    await sleep(50);
  }
})();
// expect: 1 { message: 2 }
// expect: 3 { message: 4 } undefined
// expect: [ 10 ]
// expect: [ 20 ]
// expect: [ 30 ]
