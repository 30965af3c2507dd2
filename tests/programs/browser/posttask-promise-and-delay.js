// host: browser
scheduler.postTask(() => 'delayed', { delay: 200, priority: 'user-blocking' }).then(console.log);
scheduler.postTask(() => {
  queueMicrotask(() => console.log('microtask inside the task'));
  return 42;
}).then((value) => console.log('resolved with', value));
scheduler.postTask(() => {
  throw new RangeError('too far');
}).catch((error) => console.log('rejected with', error.name));
// expect: microtask inside the task
// expect: resolved with 42
// expect: rejected with RangeError
// expect: delayed
