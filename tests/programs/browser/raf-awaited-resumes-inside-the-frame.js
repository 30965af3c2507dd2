// host: browser
const frame = () => new Promise(requestAnimationFrame);
async function animate() {
  for (let step = 1; step <= 2; step++) {
    await frame();
    console.log('step', step);
  }
}
animate();
requestAnimationFrame(() => {
  console.log('plain callback, frame 1');
  requestAnimationFrame(() => console.log('plain callback, frame 2'));
});
// expect: step 1
// expect: plain callback, frame 1
// expect: step 2
// expect: plain callback, frame 2
