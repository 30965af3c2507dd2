// host: browser
// file first.js: onmessage = ({ data }) => postMessage(data);
// file first.js: setTimeout(() => postMessage('timer'));
// Early messages wait for a round trip to the page, so a zero timer of the script goes first.
const worker = new Worker('first.js');
worker.onmessage = ({ data }) => console.log(data);
worker.postMessage('message');
// expect: timer
// expect: message
