// host: browser
// file idle.js: 1;
// What `new Worker` and `postMessage` refuse at once.
const attempt = (action) => {
  try {
    action();
  } catch (error) {
    console.log(error.name, error.message.replace(/origin '.*'/, 'origin'));
  }
};
attempt(() => new Worker());
attempt(() => new Worker('idle.js', { type: 'other' }));
attempt(() => new Worker('http://'));
const worker = new Worker('idle.js');
attempt(() => worker.postMessage(() => 1));
attempt(() => worker.postMessage());
attempt(() => worker.postMessage(1, [{}]));
console.log(String(worker), worker instanceof EventTarget, worker.terminate(), worker.postMessage(1));
// expect: TypeError Failed to construct 'Worker': 1 argument required, but only 0 present.
// expect: TypeError Failed to construct 'Worker': Failed to read the 'type' property from 'WorkerOptions': The provided value 'other' is not a valid enum value of type WorkerType.
// expect: SyntaxError Failed to construct 'Worker': 'http://' is not a valid URL.
// expect: DataCloneError Failed to execute 'postMessage' on 'Worker': () => 1 could not be cloned.
// expect: TypeError Failed to execute 'postMessage' on 'Worker': 1 argument required, but only 0 present.
// expect: DataCloneError Failed to execute 'postMessage' on 'Worker': Value at index 0 does not have a transferable type.
// expect: [object Worker] true undefined undefined
