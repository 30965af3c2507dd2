// host: browser
// module: true
console.log(document.readyState, this);
var hidden = 1;
console.log('on window:', 'hidden' in window);
document.addEventListener('DOMContentLoaded', () => console.log('DOMContentLoaded'));
await null;
console.log('after a microtask await');
await new Promise((resolve) => addEventListener('load', resolve));
console.log('load did not wait for the module:', document.readyState);
// expect: interactive undefined
// expect: on window: false
// expect: after a microtask await
// expect: DOMContentLoaded
// expect: load did not wait for the module: complete
