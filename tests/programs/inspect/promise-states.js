// host: node
const rejected = Promise.reject('no');
rejected.catch(() => {});
const chained = Promise.resolve(1).then((n) => ({ n }));
const adopting = (async () => Promise.resolve('text'))();
console.log(Promise.resolve(), rejected, chained, adopting);
queueMicrotask(() => console.log(chained, adopting));
setImmediate(() => console.log([adopting]));
// expect: Promise { undefined } Promise { <rejected> 'no' } Promise { <pending> } Promise { <pending> }
// expect: Promise { { n: 1 } } Promise { <pending> }
// expect: [ Promise { 'text' } ]
