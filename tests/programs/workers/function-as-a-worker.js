// host: browser
// The text of a function, or a data: URL, can be a script too.
function count() {
  let n = 0;
  const id = setInterval(() => {
    self.postMessage(++n);
    if (n === 2) {
      clearInterval(id);
      Promise.reject(new Error('stays in the worker'));
    }
  }, 20);
  addEventListener('unhandledrejection', (event) => {
    event.preventDefault();
    postMessage(event.reason.message);
  });
}
const worker = new Worker(URL.createObjectURL(new Blob([`(${count})()`])));
worker.addEventListener('message', ({ data }) => {
  console.log(data);
  if (typeof data === 'string') new Worker('data:text/javascript,postMessage(1 + 2)').onmessage = (event) => console.log(event.data);
});
// expect: 1
// expect: 2
// expect: stays in the worker
// expect: 3
