// host: browser
let depth = 0;
let start;
function next() {
  depth++;
  if (depth === 10) {
    console.log('ten levels deep');
    start = performance.now();
  }
  if (depth < 35) return void setTimeout(next, 0);
  console.log('25 more levels took over 90 ms:', performance.now() - start > 90);
}
setTimeout(next, 0);
// expect: ten levels deep
// expect: 25 more levels took over 90 ms: true
