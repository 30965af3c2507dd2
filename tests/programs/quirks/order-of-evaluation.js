// host: node
// The target of an assignment is worked out before its value.
let node = { n: 1 };
const first = node;
node.next = node = { n: 2 };
console.log(node.next, first);
let x = 1;
x += x = 5;
console.log(x, x++ + ++x, [x, (x = 3), x]);
function overridden() {
  let result = 'tried';
  try {
    return result;
  } finally {
    result = 'changed too late';
  }
}
console.log(overridden());
// expect: undefined { n: 1, next: { n: 2 } }
// expect: 6 14 [ 8, 3, 3 ]
// expect: tried
