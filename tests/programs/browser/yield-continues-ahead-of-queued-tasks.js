// host: browser
scheduler.postTask(async () => {
  console.log('part 1');
  setTimeout(() => console.log('timer'), 0);
  scheduler.postTask(() => console.log('user-visible task'));
  scheduler.postTask(() => console.log('user-blocking task'), { priority: 'user-blocking' });
  await scheduler.yield();
  console.log('part 2');
  await scheduler.yield();
  console.log('part 3');
});
// expect: part 1
// expect: user-blocking task
// expect: part 2
// expect: part 3
// expect: timer
// expect: user-visible task
