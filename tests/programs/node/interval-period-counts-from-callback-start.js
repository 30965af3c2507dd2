// host: node
let beats = 0;
const id = setInterval(() => {
  console.log('beat', ++beats);
  if (beats === 2) return clearInterval(id);
  const start = Date.now();
  while (Date.now() - start < 60);
  setTimeout(() => console.log('50 ms after beat 1 ended'), 50);
}, 80);
// expect: beat 1
// expect: beat 2
// expect: 50 ms after beat 1 ended
