// host: browser
// html: <button id="go">Go</button>
const go = document.querySelector('#go');
for (const label of ['first', 'second']) {
  go.addEventListener('click', (event) => {
    console.log(label, 'listener, trusted:', event.isTrusted);
    Promise.resolve().then(() => console.log(label, 'microtask'));
  });
}
go.click();
console.log('click() returned');
// expect: first listener, trusted: false
// expect: second listener, trusted: false
// expect: click() returned
// expect: first microtask
// expect: second microtask
