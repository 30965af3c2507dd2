// host: browser
let stamp;
requestAnimationFrame((time) => {
  stamp = time;
  console.log(typeof time);
  const start = performance.now();
  while (performance.now() - start < 40) {}
});
requestAnimationFrame((time) => {
  console.log('same timestamp:', time === stamp);
  console.log('clock has moved on:', performance.now() - time > 30);
});
// expect: number
// expect: same timestamp: true
// expect: clock has moved on: true
