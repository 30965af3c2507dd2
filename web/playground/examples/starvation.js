// The microtask queue never empties, so the timer never runs.
setTimeout(() => console.log('never'), 0);

function spin() {
  queueMicrotask(spin);
}
spin();
