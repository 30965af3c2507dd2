// host: browser
// html: <button id="go">Go</button>
// input: click #go
const go = document.querySelector('#go');
go.addEventListener('click', async (event) => {
  const kind = event.isTrusted ? 'real' : 'scripted';
  await null;
  console.log(kind, 'after a microtask:', event.currentTarget?.id, event.eventPhase);
  await new Promise((resolve) => setTimeout(resolve, 0));
  console.log(kind, 'after a timer:', event.currentTarget, event.target.id);
});
go.click();
// expect: scripted after a microtask: undefined 0
// expect: scripted after a timer: null go
// expect: real after a microtask: go 2
// expect: real after a timer: null go
