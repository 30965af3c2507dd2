// Which prints first: the timer or the promise?
console.log('start');

setTimeout(function onTimer() {
  console.log('timer');
}, 0);

Promise.resolve()
  .then(function first() {
    console.log('promise 1');
  })
  .then(function second() {
    console.log('promise 2');
  });

console.log('end');
