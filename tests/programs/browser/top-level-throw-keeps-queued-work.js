// host: browser
window.onerror = (message, file, line, column, error) => {
  console.log('onerror:', message, '/', error.name);
};
setTimeout(() => console.log('timer'), 0);
Promise.resolve().then(() => console.log('microtask'));
console.log('about to throw');
throw new TypeError('no handle');
console.log('not reached');
// expect: about to throw
// expect: onerror: Uncaught TypeError: no handle / TypeError
// expect: microtask
// expect: timer
// uncaught: TypeError: no handle
