// host: browser
var place = 'global';
function schedule() {
  const place = 'local';
  setTimeout('console.log("string sees", place)', 0);
  setTimeout(() => console.log('function sees', place), 0);
}
schedule();
setTimeout(console.log('called at once, by mistake'), 0);
console.log('script ends');
// expect: called at once, by mistake
// expect: script ends
// expect: string sees global
// expect: function sees local
