// host: browser
window.onerror = (message, file, line, column, error) => {
  console.log('onerror:', error.message);
  return true;
};
queueMicrotask(() => console.log('microtask'));
try {
  reportError(new Error('soft failure'));
  console.log('still running');
} catch {
  console.log('caught');
}
// expect: onerror: soft failure
// expect: still running
// expect: microtask
