// host: browser
// A listener counts once for each type and phase, however many others come and go.
let seed = 1;
const below = (count) => (seed = (seed * 48271) % 2147483647) % count;
const target = new EventTarget();
let called = [];
const callbacks = Array.from({ length: 30 }, (_, index) => () => called.push(index));
for (let round = 0; round < 6; round++) {
  const controller = new AbortController();
  for (let step = 0; step < 90; step++) {
    const options = { capture: below(2) > 0, once: below(3) > 1, signal: below(4) ? undefined : controller.signal };
    target[below(3) ? 'addEventListener' : 'removeEventListener']('ab'[below(2)], callbacks[below(30)], options);
  }
  controller.abort();
  called = [];
  target.dispatchEvent(new Event('ab'[round % 2]));
  console.log(called.sort((a, b) => a - b).join());
}
// expect: 5,6,8,9,9,11,12,14,14,17,19,21,24,25,26,28,29
// expect: 0,0,1,2,3,4,5,6,6,7,9,10,11,12,12,13,15,16,18,18,19,23,24,26,26,27,28,29,29
// expect: 0,4,5,5,6,8,9,9,10,11,11,14,14,15,15,16,16,18,22,23,24,25,26,26,27,28,28,29
// expect: 0,0,1,2,3,4,6,7,8,9,11,11,12,12,14,15,15,16,16,17,18,19,19,23,24,25,25,28,28
// expect: 0,1,3,4,4,5,6,6,8,9,11,12,12,13,14,17,18,20,22,23,24,25,25,26,26,27,28,28,29,29
// expect: 0,1,2,3,4,5,7,8,8,9,9,10,10,11,11,12,12,13,13,14,14,16,16,17,19,19,20,21,23,25,26,27,27,28,28
