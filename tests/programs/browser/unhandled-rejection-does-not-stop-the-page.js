// host: browser
async function fail() {
  console.log('before the throw');
  throw new Error('nobody awaits this');
}
try {
  fail();
} catch {
  console.log('never caught here');
}
setTimeout(() => console.log('the page goes on'), 50);
// expect: before the throw
// expect: the page goes on
// uncaught: Error: nobody awaits this
