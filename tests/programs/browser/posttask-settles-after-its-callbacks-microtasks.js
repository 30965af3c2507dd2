// host: browser
scheduler.postTask(() => {
  Promise.resolve().then().then().then(() => console.log('third microtask'));
}).then(() => console.log('fulfilled'));
scheduler.postTask(() => {
  Promise.resolve().then().then().then(() => console.log('third microtask'));
  throw 0;
}).catch(() => console.log('rejected'));
// expect: third microtask
// expect: fulfilled
// expect: third microtask
// expect: rejected
