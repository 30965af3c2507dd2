// host: node
let beats = 0;
const id = setInterval(() => {
  console.log('beat', ++beats);
  if (beats === 2) return clearInterval(id);
  queueMicrotask(() => setTimeout(() => console.log('set from a microtask'), 30));
  setTimeout(() => console.log('set from the callback'), 30);
}, 30);
// expect: beat 1
// expect: set from the callback
// expect: beat 2
// expect: set from a microtask
