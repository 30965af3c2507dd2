// host: node
// A bound function keeps its first `this`, except under `new`.
function Point(x, y) {
  Object.assign(this, { x, y });
  return this;
}
const bound = Point.bind({ first: true }, 1);
console.log(bound.name, bound.length, bound.bind({ second: true })(2), new bound(3), new bound() instanceof bound);
console.log(Point.call.call(Point, {}, 4), Reflect.apply(Point, {}, { length: 2, 1: 5 }));
// expect: bound Point 1 { first: true, x: 1, y: 2 } Point { x: 1, y: 3 } true
// expect: { x: 4, y: undefined } { x: undefined, y: 5 }
