// host: browser
// html: <div id="panel"><button id="go">Go</button></div>
const panel = document.querySelector('#panel');
const go = document.querySelector('#go');
panel.addEventListener('click', () => console.log('panel capture'), true);
panel.addEventListener('click', () => console.log('panel bubble'));
go.addEventListener('click', (event) => {
  console.log('target, bubbles:', event.bubbles);
  queueMicrotask(() => console.log('microtask'));
});
go.dispatchEvent(new Event('click'));
go.dispatchEvent(new MouseEvent('click', { bubbles: true }));
console.log('script ends');
// expect: panel capture
// expect: target, bubbles: false
// expect: panel capture
// expect: target, bubbles: true
// expect: panel bubble
// expect: script ends
// expect: microtask
// expect: microtask
