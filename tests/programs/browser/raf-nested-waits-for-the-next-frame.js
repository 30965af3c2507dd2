// host: browser
requestAnimationFrame((first) => {
  console.log('outer 1');
  requestAnimationFrame((next) => console.log('nested, later frame:', next > first));
  queueMicrotask(() => {
    requestAnimationFrame((next) => console.log('from microtask, later frame:', next > first));
  });
});
requestAnimationFrame(() => console.log('outer 2'));
// expect: outer 1
// expect: outer 2
// expect: nested, later frame: true
// expect: from microtask, later frame: true
