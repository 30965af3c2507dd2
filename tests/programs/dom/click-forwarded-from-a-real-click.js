// host: browser
// html: <button id="remote">Remote</button><button id="lamp">Lamp</button>
// input: click #remote
const remote = document.querySelector('#remote');
const lamp = document.querySelector('#lamp');
lamp.addEventListener('click', () => {
  console.log('lamp');
  queueMicrotask(() => console.log('lamp microtask'));
  lamp.click();
});
remote.addEventListener('click', () => {
  lamp.click();
  console.log('remote 1 ends');
});
remote.addEventListener('click', () => console.log('remote 2'));
// expect: lamp
// expect: remote 1 ends
// expect: lamp microtask
// expect: remote 2
