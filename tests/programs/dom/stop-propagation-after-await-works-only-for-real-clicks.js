// host: browser
// html: <div id="panel"><button id="go">Go</button></div>
// input: click #go
const go = document.querySelector('#go');
go.addEventListener('click', async (event) => {
  await null;
  event.stopPropagation();
  console.log('stopped, trusted:', event.isTrusted);
});
document.querySelector('#panel').addEventListener('click', (event) => {
  console.log('reached the panel, trusted:', event.isTrusted);
});
go.click();
// expect: reached the panel, trusted: false
// expect: stopped, trusted: false
// expect: stopped, trusted: true
