// host: browser
requestAnimationFrame(() => {
  console.log('frame callback 1');
  setTimeout(() => console.log('timer set in callback 1'), 0);
  Promise.resolve().then(() => console.log('microtask of callback 1'));
});
requestAnimationFrame(() => console.log('frame callback 2'));
queueMicrotask(() => console.log('microtask of the script'));
// expect: microtask of the script
// expect: frame callback 1
// expect: microtask of callback 1
// expect: frame callback 2
// expect: timer set in callback 1
