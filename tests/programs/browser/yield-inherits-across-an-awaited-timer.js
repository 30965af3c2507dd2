// host: browser
scheduler.postTask(async () => {
  await new Promise((resolve) => setTimeout(resolve, 5));
  scheduler.postTask(() => console.log('user-visible task'));
  await scheduler.yield();
  console.log('still in the background');
  setTimeout(async () => {
    scheduler.postTask(() => console.log('user-visible task'));
    await scheduler.yield();
    console.log('a timer inherits nothing');
  });
}, { priority: 'background' });
// expect: user-visible task
// expect: still in the background
// expect: a timer inherits nothing
// expect: user-visible task
