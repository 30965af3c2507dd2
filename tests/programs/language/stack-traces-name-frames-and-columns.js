// host: node
// Only the part of a location after the file's name is the same everywhere.
const show = (error, count) =>
  console.log(error.stack.split('\n').slice(0, count + 1).join('\n').replace(/[^ (]*\.js/g, ''));
class Shelf {
  constructor() { this.fill(); }
  fill() { [1].forEach(() => Shelf.check()); }
  static check() { show(new RangeError('full'), 6); }
}
new Shelf();
function Old() {}
Old.prototype.fail = function () { return this.missing.deeper; };
try { new Old().fail(); } catch (error) { show(error, 2); }
class Named extends Error { constructor() { super('own name'); this.name = 'Named'; } }
show(new Named(), 1);
// expect: RangeError: full
// expect:     at Shelf.check (:8:25)
// expect:     at :7:36
// expect:     at Array.forEach (<anonymous>)
// expect:     at Shelf.fill (:7:16)
// expect:     at new Shelf (:6:24)
// expect:     at Object.<anonymous> (:10:1)
// expect: TypeError: Cannot read properties of undefined (reading 'deeper')
// expect:     at Old.fail (:12:56)
// expect:     at Object.<anonymous> (:13:17)
// expect: Named: own name
// expect:     at Object.<anonymous> (:15:6)
