// host: browser
setTimeout(() => {
  console.log('timer A');
  setTimeout(() => console.log('timer C, set by A'), 0);
  Promise.resolve()
    .then(() => console.log('A then 1'))
    .then(() => console.log('A then 2'));
}, 0);
setTimeout(async () => {
  console.log('timer B');
  await null;
  console.log('B resumed');
}, 0);
// expect: timer A
// expect: A then 1
// expect: A then 2
// expect: timer B
// expect: B resumed
// expect: timer C, set by A
