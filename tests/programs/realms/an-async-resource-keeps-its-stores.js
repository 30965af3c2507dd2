// host: node
const { AsyncLocalStorage, AsyncResource } = require('node:async_hooks');
const storage = new AsyncLocalStorage();
const resource = storage.run('made here', () => new AsyncResource('Job'));
storage.run('called here', () => {
  resource.runInAsyncScope((word) => console.log(word, storage.getStore()), null, 'inside:');
  console.log(storage.getStore());
});
// expect: inside: made here
// expect: called here
