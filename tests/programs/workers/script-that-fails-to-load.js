// host: browser
// file bad.js: let let = ;
// file imports.js: import './missing.js';
// file throws.js: throw new Error('in a module');
// A missing file gives a plain error event, and a syntax error one with a message.
const next = (name, options) => new Promise((resolve) => {
  new Worker(name, options).onerror = (event) => {
    event.preventDefault();
    console.log(name, event.constructor.name, event.message?.slice(0, 20), event.cancelable);
    resolve();
  };
});
next('missing.js').then(() => next('bad.js')).then(() => next('bad.js', { type: 'module' })).then(() => next('imports.js', { type: 'module' })).then(() => next('throws.js', { type: 'module' }));
// expect: missing.js Event undefined true
// expect: bad.js ErrorEvent Uncaught SyntaxError true
// expect: bad.js Event undefined true
// expect: imports.js Event undefined true
// expect: throws.js ErrorEvent Uncaught Error: in a true
