// host: browser
// html: <p id="left"></p><p id="right"></p>
const older = new MutationObserver(() => {
  console.log('older observer');
  queueMicrotask(() => console.log('microtask of older'));
});
const newer = new MutationObserver(() => console.log('newer observer'));
newer.observe(right, { attributes: true });
older.observe(left, { attributes: true });
right.className = 'changed';
queueMicrotask(() => console.log('microtask between the changes'));
left.className = 'changed';
// expect: older observer
// expect: newer observer
// expect: microtask between the changes
// expect: microtask of older
