// host: node
const a = setTimeout(() => console.log('a'), 20);
setTimeout(() => console.log('b'), 20);
console.log('returns itself:', a.refresh() === a);
const cleared = setTimeout(() => console.log('never'), 20);
clearTimeout(cleared);
cleared.refresh();
// expect: returns itself: true
// expect: b
// expect: a
