// host: browser
// html: <button id="go">Go</button>
// input: click #go
document.querySelector('#go').addEventListener('click', () => {
  setTimeout(() => console.log('timer'), 0);
  requestAnimationFrame(() => console.log('frame'));
  queueMicrotask(() => console.log('microtask'));
  console.log('click');
});
// expect: click
// expect: microtask
// expect: frame
// expect: timer
