// host: node
// With `eval: true` the code is no module of a file, though it has a module's variables.
const { Worker } = require('worker_threads');
const script = `var declared = 1;
require('worker_threads').parentPort.postMessage([
  __filename, __dirname, module.id, module.path, require('path').basename(module.filename), require.main,
  process.argv[1], this === globalThis, globalThis.declared, exports === module.exports, typeof arguments,
  new Error().stack.split('\\n')[1].trim(),
]);`;
const esModule = `import { parentPort } from 'worker_threads';
parentPort.postMessage([import.meta.url.split('/').pop(), process.argv[1], typeof require]);`;
const show = (parts) => console.log(parts.join(' | '));
new Worker(script, { eval: true }).on('message', show).on('exit', () => {
  new Worker(esModule, { eval: true }).on('message', show);
});
// expect: [worker eval] | . | [worker eval] | . | [worker eval] |  | [worker eval] | true | 1 | true | undefined | at [worker eval]:5:3
// expect: [eval1] | [worker eval] | undefined
