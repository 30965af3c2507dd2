// host: node
for (const name of ['A', 'B']) {
  setTimeout(() => {
    console.log('timer', name);
    Promise.resolve().then(() => console.log('promise', name));
    process.nextTick(() => console.log('tick', name));
  }, 0);
}
// expect: timer A
// expect: tick A
// expect: promise A
// expect: timer B
// expect: tick B
// expect: promise B
