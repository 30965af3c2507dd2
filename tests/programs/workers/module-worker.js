// host: browser
// module: true
// file worker.js: import { square } from './square.js';
// file worker.js: onmessage = ({ data }) => postMessage(square(data));
// file worker.js: try { importScripts('square.js'); } catch (error) { postMessage(error.name + ': ' + error.message); }
// file worker.js: await null;
// file worker.js: postMessage(typeof this);
// file square.js: export const square = (n) => n * n;
// A module worker imports, awaits at its top level, and cannot use importScripts.
const worker = new Worker(new URL('./worker.js', import.meta.url), { type: 'module' });
worker.onmessage = ({ data }) => console.log(data);
worker.postMessage(4);
// expect: TypeError: Failed to execute 'importScripts' on 'WorkerGlobalScope': Module scripts don't support importScripts().
// expect: undefined
// expect: 16
