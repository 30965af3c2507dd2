// host: browser
window.onmessage = (event) => console.log(event.data);
setTimeout(() => {
  setTimeout(() => console.log('timer 1'), 0);
  postMessage('message 1');
  setTimeout(() => console.log('timer 2'), 0);
  scheduler.postTask(() => console.log('posted task'));
  postMessage('message 2');
}, 100);
// expect: timer 1
// expect: message 1
// expect: timer 2
// expect: posted task
// expect: message 2
