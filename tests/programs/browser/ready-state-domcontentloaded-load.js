// host: browser
console.log('script:', document.readyState);
document.addEventListener('readystatechange', () => console.log('change:', document.readyState));
window.addEventListener('load', () => console.log('load'));
window.addEventListener('DOMContentLoaded', () => console.log('DOMContentLoaded on window'));
document.addEventListener('DOMContentLoaded', () => {
  console.log('DOMContentLoaded on document');
  queueMicrotask(() => console.log('its microtask'));
});
document.addEventListener('load', () => console.log('load on document'));
Promise.resolve().then(() => console.log('microtask:', document.readyState));
// expect: script: loading
// expect: microtask: loading
// expect: change: interactive
// expect: DOMContentLoaded on document
// expect: its microtask
// expect: DOMContentLoaded on window
// expect: change: complete
// expect: load
