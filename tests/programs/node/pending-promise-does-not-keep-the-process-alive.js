// host: node
process.on('exit', (code) => console.log('exit', code));
(async () => {
  try {
    console.log('waiting for ever');
    await new Promise(() => {});
  } finally {
    console.log('never');
  }
})();
// expect: waiting for ever
// expect: exit 0
