// host: browser
scheduler.postTask(async () => {
  console.log('background part 1');
  scheduler.postTask(() => console.log('other background task'), { priority: 'background' });
  scheduler.postTask(() => console.log('user-visible task'));
  await null;
  await scheduler.yield();
  console.log('background part 2');
}, { priority: 'background' });
// expect: background part 1
// expect: user-visible task
// expect: background part 2
// expect: other background task
