// host: node
// An operand is read before the one to its right changes the variable.
function hazards() {
  let a = 1;
  console.log(a + (a = 5), a + a++, a, (a += a *= 2), a);
  let list = [1, 2], i = 0;
  list[i] = i = 1;
  list[i++] = list[i];
  console.log(list, i);
  let o = { n: 1 };
  const first = o;
  o.next = o = { n: 2 };
  console.log(first, o);
  let x = 0, y = 3;
  x = y && x;
  y = { y, z: [y, ...[y]] };
  console.log(x, y);
  let kept = 'old';
  try {
    kept = [kept, (() => { throw 0; })()];
  } catch {}
  let pair = [1, 2], second;
  [pair, second] = pair;
  console.log(kept, pair, second);
}
hazards();
// expect: 6 10 6 18 18
// expect: [ 1, undefined ] 2
// expect: { n: 1, next: { n: 2 } } { n: 2 }
// expect: 0 { y: 3, z: [ 3, 3 ] }
// expect: old 1 2
