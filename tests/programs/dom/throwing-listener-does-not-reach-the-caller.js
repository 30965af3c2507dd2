// host: browser
// html: <button id="go">Go</button>
const go = document.querySelector('#go');
addEventListener('error', (event) => console.log('error event:', event.error.message));
go.addEventListener('click', () => {
  throw new Error('broken listener');
});
go.addEventListener('click', () => console.log('next listener'));
try {
  go.click();
  console.log('click() returned normally');
} catch {
  console.log('caught');
}
// expect: error event: broken listener
// expect: next listener
// expect: click() returned normally
// uncaught: Error: broken listener
