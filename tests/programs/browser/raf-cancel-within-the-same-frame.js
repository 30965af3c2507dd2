// host: browser
const dropped = requestAnimationFrame(() => console.log('cancelled early'));
requestAnimationFrame(() => {
  console.log('first cancels second');
  cancelAnimationFrame(second);
});
const second = requestAnimationFrame(() => console.log('second'));
const third = requestAnimationFrame(() => console.log('third ignores clearTimeout'));
cancelAnimationFrame(dropped);
clearTimeout(third);
// expect: first cancels second
// expect: third ignores clearTimeout
