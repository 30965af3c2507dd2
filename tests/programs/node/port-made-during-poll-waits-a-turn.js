// host: node
// A poll serves only the ports that there were when it began.
function listenOnce(name) {
  const { port1, port2 } = new MessageChannel();
  port2.once('message', () => console.log(name));
  return () => port1.postMessage(0);
}

const postToOld = listenOnce('old port');
require('node:fs').stat('.', () => {
  setImmediate(() => console.log('immediate'));
  listenOnce('new port')();
  postToOld();
});
// expect: old port
// expect: immediate
// expect: new port
