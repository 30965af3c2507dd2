// host: node
// It is the store from when the worker or the channel was made, not from when the listener was added.
const { AsyncLocalStorage } = require('async_hooks');
const { Worker } = require('worker_threads');
const storage = new AsyncLocalStorage();
const seen = new Set();
const note = (what) => () => seen.add(`${what}: ${storage.getStore()}`);
const code = `require('worker_threads').parentPort.postMessage(1); throw new Error('no');`;
const worker = storage.run('worker', () => new Worker(code, { eval: true }));
const { port1, port2 } = storage.run('channel', () => new MessageChannel());
const [listening, talking] = ['listening', 'talking'].map((name) => storage.run(name, () => new BroadcastChannel('x')));
storage.run('later', () => {
  for (const type of ['online', 'message', 'error', 'exit']) worker.on(type, note(`worker ${type}`));
  port1.on('message', note('port message')).on('message', () => port1.close());
  port1.on('close', note('port close'));
  port2.postMessage(1);
  listening.onmessage = () => [note('broadcast')(), listening.close(), talking.close()];
  talking.postMessage(1);
});
process.on('exit', () => console.log([...seen].sort().join('\n')));
// expect: broadcast: listening
// expect: port close: channel
// expect: port message: channel
// expect: worker error: worker
// expect: worker exit: worker
// expect: worker message: worker
// expect: worker online: worker
