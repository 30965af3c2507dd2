// host: node
// Private names never reach a trap or the target.
class Stamp extends class {
  constructor(object) {
    return object;
  }
} {
  #mark = 'stamped';
  static read = (object) => #mark in object && object.#mark;
}
const target = {};
const proxy = new Proxy(target, new Proxy({}, { get: (_, trap) => console.log('trap', trap) }));
new Stamp(proxy);
console.log(Stamp.read(proxy), Stamp.read(target));
// expect: stamped false
