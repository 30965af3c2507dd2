// host: browser
// file outer.js: onmessage = ({ data }) => new Worker('inner.js').postMessage(data, [data.port]);
// file inner.js: onmessage = ({ data: { port } }) => { port.onmessage = ({ data }) => port.postMessage('inner got ' + data); };
// A port can be passed on through a worker to a worker of its own.
const { port1, port2 } = new MessageChannel();
port1.onmessage = ({ data }) => console.log(data);
for (const n of [1, 2]) port1.postMessage(n);
new Worker('outer.js').postMessage({ port: port2 }, [port2]);
port1.postMessage(3);
// expect: inner got 1
// expect: inner got 2
// expect: inner got 3
