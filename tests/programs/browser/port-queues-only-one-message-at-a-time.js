// host: browser
const { port1, port2 } = new MessageChannel();
port2.onmessage = (event) => console.log(event.data);
setTimeout(() => {
  port1.postMessage('message 1');
  port1.postMessage('message 2');
  setTimeout(() => console.log('timer'), 0);
}, 100);
// expect: message 1
// expect: timer
// expect: message 2
