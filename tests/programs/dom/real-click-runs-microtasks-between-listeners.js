// host: browser
// html: <button id="go">Go</button>
// input: click #go
const go = document.querySelector('#go');
for (const label of ['first', 'second']) {
  go.addEventListener('click', (event) => {
    console.log(label, 'listener, trusted:', event.isTrusted);
    setTimeout(() => console.log(label, 'timer'), 0);
    Promise.resolve().then(() => console.log(label, 'microtask'));
  });
}
// expect: first listener, trusted: true
// expect: first microtask
// expect: second listener, trusted: true
// expect: second microtask
// expect: first timer
// expect: second timer
