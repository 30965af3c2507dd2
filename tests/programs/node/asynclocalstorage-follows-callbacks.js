// host: node
const { AsyncLocalStorage } = require('node:async_hooks');
const store = new AsyncLocalStorage();
for (const id of ['A', 'B']) {
  store.run(id, async () => {
    setImmediate(() => console.log('immediate', store.getStore()));
    process.nextTick(() => console.log('tick', store.getStore()));
    await null;
    console.log('after await', store.getStore());
  });
}
console.log('outside', store.getStore());
// expect: outside undefined
// expect: tick A
// expect: tick B
// expect: after await A
// expect: after await B
// expect: immediate A
// expect: immediate B
