// host: node
// An array inside itself reads as empty, also after an error has cut a join short.
const ring = [1, 2];
ring.push(ring, [3, ring]);
console.log(String(ring));
const failing = [{ toString: () => null.x }];
try {
  failing.join();
} catch {
  failing[0] = 'fine';
}
console.log(failing.join());
// expect: 1,2,,3,
// expect: fine
