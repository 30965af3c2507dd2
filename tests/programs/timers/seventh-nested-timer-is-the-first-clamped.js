// host: browser
function descend(level) {
  if (level > 7) return;
  setTimeout(() => {
    console.log('timer', level);
    descend(level + 1);
  }, 0);
  scheduler.postTask(() => console.log('task', level));
}
descend(1);
// expect: timer 1
// expect: task 1
// expect: timer 2
// expect: task 2
// expect: timer 3
// expect: task 3
// expect: timer 4
// expect: task 4
// expect: timer 5
// expect: task 5
// expect: timer 6
// expect: task 6
// expect: task 7
// expect: timer 7
