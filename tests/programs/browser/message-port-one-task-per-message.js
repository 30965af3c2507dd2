// host: browser
const { port1, port2 } = new MessageChannel();
port1.postMessage(1);
port1.postMessage(2);
port2.onmessage = ({ data }) => {
  console.log('message', data);
  Promise.resolve().then(() => console.log('microtask after', data));
  if (data === 1) port1.postMessage(3);
};
Promise.resolve().then(() => console.log('microtask of the script'));
// expect: microtask of the script
// expect: message 1
// expect: microtask after 1
// expect: message 2
// expect: microtask after 2
// expect: message 3
// expect: microtask after 3
