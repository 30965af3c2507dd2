// host: browser
// file note.txt: milk
const request = new XMLHttpRequest();
for (const type of ['readystatechange', 'abort', 'load', 'loadend']) {
  request.addEventListener(type, () => console.log(type, request.readyState, request.status));
}
request.open('GET', 'note.txt');
request.send();
request.abort();
const controller = new AbortController();
setTimeout(() => console.log('timer'));
fetch('note.txt', { signal: controller.signal }).catch((error) => console.log(error.name, error.message));
controller.abort();
// expect: readystatechange 1 0
// expect: readystatechange 4 0
// expect: abort 4 0
// expect: loadend 4 0
// expect: AbortError signal is aborted without reason
// expect: timer
