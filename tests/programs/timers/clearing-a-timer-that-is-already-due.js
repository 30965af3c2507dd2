// host: browser
let second, third;
setTimeout(() => {
  console.log('first clears second');
  clearTimeout(second);
  Promise.resolve().then(() => {
    console.log('its microtask clears third');
    clearTimeout(third);
  });
}, 10);
second = setTimeout(() => console.log('second'), 10);
third = setTimeout(() => console.log('third'), 10);
setTimeout(() => console.log('fourth'), 10);
const start = Date.now();
while (Date.now() - start < 15) {}
// expect: first clears second
// expect: its microtask clears third
// expect: fourth
