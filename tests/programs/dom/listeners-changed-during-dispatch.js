// host: browser
// html: <div id="panel"><button id="go">Go</button></div>
// input: click #go
// input: click #go
const go = document.querySelector('#go');
const doomed = () => console.log('removed before its turn');
go.addEventListener('click', () => {
  console.log('rewiring');
  go.removeEventListener('click', doomed);
  go.addEventListener('click', () => console.log('added to the button'));
  go.parentElement.addEventListener('click', () => console.log('added to the panel'));
}, { once: true });
go.addEventListener('click', doomed);
// expect: rewiring
// expect: added to the panel
// expect: added to the button
// expect: added to the panel
