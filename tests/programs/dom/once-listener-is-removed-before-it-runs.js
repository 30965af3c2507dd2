// host: browser
// html: <button id="go">Go</button>
const go = document.querySelector('#go');
let depth = 0;
go.addEventListener('ping', () => {
  console.log('once, depth', depth++);
  go.dispatchEvent(new Event('ping'));
  depth--;
}, { once: true });
go.addEventListener('ping', () => console.log('always, depth', depth));
go.dispatchEvent(new Event('ping'));
go.dispatchEvent(new Event('ping'));
// expect: once, depth 0
// expect: always, depth 1
// expect: always, depth 0
// expect: always, depth 0
