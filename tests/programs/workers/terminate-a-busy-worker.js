// host: browser
// file busy.js: postMessage('busy');
// file busy.js: setTimeout(() => console.log('timer'));
// file busy.js: const start = Date.now();
// file busy.js: while (Date.now() - start < 400);
// file busy.js: console.log('loop over');
// file busy.js: postMessage('done');
// A busy worker finishes its queued tasks after `terminate`, but its messages are dropped.
const worker = new Worker('busy.js');
worker.onmessage = ({ data }) => {
  console.log(data);
  setTimeout(() => {
    worker.terminate();
    console.log('terminated');
  }, 50);
};
// expect: busy
// expect: terminated
// expect: loop over
// expect: timer
