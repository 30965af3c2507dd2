// host: browser
// file echo.js: onmessage = ({ data }) => postMessage(data);
// A message that arrives while the page is blocked is ahead of a timer that is set after it came.
const worker = new Worker('echo.js');
worker.postMessage('ready');
worker.onmessage = ({ data }) => {
  console.log(data);
  if (data !== 'ready') return;
  setTimeout(() => console.log('timer set before'));
  worker.postMessage('reply');
  const start = Date.now();
  while (Date.now() - start < 300);
  setTimeout(() => console.log('timer set after'));
};
// expect: ready
// expect: timer set before
// expect: reply
// expect: timer set after
