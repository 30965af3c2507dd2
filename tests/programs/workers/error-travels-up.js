// host: browser
// file fails.js: self.onerror = (message) => { postMessage('inside: ' + message); };
// file fails.js: throw new TypeError('broken');
// An error that nobody cancels goes from the worker to its Worker object, and on to the window.
const worker = new Worker('fails.js');
worker.onmessage = ({ data }) => console.log(data);
worker.onerror = (event) => console.log('worker object:', event.message, event.lineno, event.filename.endsWith('/fails.js'), event.cancelable);
addEventListener('error', (event) => console.log('window:', event.message, event.error, event.lineno));
// expect: inside: Uncaught TypeError: broken
// expect: worker object: Uncaught TypeError: broken 2 true true
// expect: window: Uncaught TypeError: broken null 2
// uncaught: TypeError: broken
