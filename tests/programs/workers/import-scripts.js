// host: browser
// file lib/worker.js: importScripts('one.js', 'two.js');
// file lib/worker.js: for (const name of ['missing.js', 'throws.js']) {
// file lib/worker.js:   try { importScripts(name); } catch (error) { postMessage(error.name + ': ' + error.message.replace(/http[^']*\//, '')); }
// file lib/worker.js: }
// file lib/worker.js: fetch('one.js').then((reply) => postMessage(reply.status));
// file lib/one.js: const first = 'one';
// file lib/two.js: postMessage(first + ' two');
// file lib/throws.js: throw new RangeError('no');
// importScripts runs files at once, and throws what goes wrong.
new Worker('lib/worker.js').onmessage = ({ data }) => console.log(data);
// expect: one two
// expect: NetworkError: Failed to execute 'importScripts' on 'WorkerGlobalScope': The script at 'missing.js' failed to load.
// expect: RangeError: no
// expect: 200
