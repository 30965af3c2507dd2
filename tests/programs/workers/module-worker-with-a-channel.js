// host: node
// module: true
// file worker.mjs: import { workerData, receiveMessageOnPort } from 'node:worker_threads';
// file worker.mjs: import { setTimeout } from 'node:timers/promises';
// file worker.mjs: await setTimeout(100);
// file worker.mjs: workerData.port2.postMessage([receiveMessageOnPort(workerData.port2), workerData.bytes, import.meta.url]);
// A module worker gets a port through `workerData`, and closing it reaches the other end.
import { Worker, MessageChannel, receiveMessageOnPort } from 'node:worker_threads';
import { once } from 'node:events';
const { port1, port2 } = new MessageChannel();
const bytes = new Uint8Array([1, 2]).buffer;
const worker = new Worker(new URL('./worker.mjs', import.meta.url), { workerData: { port2, bytes }, transferList: [port2, bytes] });
console.log(bytes.byteLength, receiveMessageOnPort(port1));
port1.postMessage('hello');
port1.on('message', (message) => console.log(message));
await once(port1, 'close');
console.log('closed', worker instanceof Worker);
// expect: 0 undefined
// expect: [
// expect:   { message: 'hello' },
// expect:   ArrayBuffer { [Uint8Contents]: <01 02>, [byteLength]: 2 },
// expect:   'file:///app/worker.mjs'
// expect: ]
// expect: closed true
