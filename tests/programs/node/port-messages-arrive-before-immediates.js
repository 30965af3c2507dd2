// host: node
const { port1, port2 } = new MessageChannel();
port2.on('message', ({ n }) => {
  console.log('message', n);
  Promise.resolve().then(() => console.log('promise', n));
  process.nextTick(() => console.log('tick', n));
  if (n === 2) port2.close();
});
setImmediate(() => console.log('immediate'));
const note = { n: 1 };
port1.postMessage(note);
note.n = 2;
port1.postMessage(note);
console.log('posted');
// expect: posted
// expect: message 1
// expect: tick 1
// expect: promise 1
// expect: message 2
// expect: tick 2
// expect: promise 2
// expect: immediate
