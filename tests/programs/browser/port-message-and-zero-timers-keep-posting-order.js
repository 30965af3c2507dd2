// host: browser
const { port1, port2 } = new MessageChannel();
port2.onmessage = (event) => console.log(event.data);
setTimeout(() => console.log('timer set before'), 0);
port1.postMessage('message');
setTimeout(() => console.log('timer set after'), 0);
Promise.resolve().then(() => console.log('microtask'));
// expect: microtask
// expect: timer set before
// expect: message
// expect: timer set after
