// host: node
// Array.fromAsync settles after as many microtasks as the async function that it stands for.
async function ticksOf(name, start) {
  let ticks = 0;
  let outcome;
  start().then((value) => (outcome = value), (error) => (outcome = `threw ${error}`));
  for (; outcome === undefined; ticks++) await null;
  console.log(name, ticks, outcome);
}
async function* numbers() {
  try {
    yield 1;
    yield 2;
  } finally {
    console.log('closed');
  }
}
(async () => {
  await ticksOf('empty', () => Array.fromAsync([]));
  await ticksOf('array', () => Array.fromAsync([1, Promise.resolve(2)]));
  await ticksOf('array-like', () => Array.fromAsync({ length: 2, 0: Promise.resolve('a') }));
  await ticksOf('generator', () => Array.fromAsync(numbers()));
  await ticksOf('mapped', () => Array.fromAsync(numbers(), async (n) => n * 2));
  await ticksOf('failing mapper', () => Array.fromAsync(numbers(), () => Promise.reject('no')));
  await ticksOf('rejected item', () => Array.fromAsync({ length: 1, 0: Promise.reject('no') }));
})();
// expect: empty 3 []
// expect: array 7 [ 1, 2 ]
// expect: array-like 3 [ 'a', undefined ]
// expect: closed
// expect: generator 6 [ 1, 2 ]
// expect: closed
// expect: mapped 8 [ 2, 4 ]
// expect: closed
// expect: failing mapper 6 threw no
// expect: rejected item 2 threw no
