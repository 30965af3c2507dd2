// host: node
// Keys are evaluated once, statics once, and fields for each instance when `super()` returns.
const note = (text) => (console.log(text), text);
class Base {
  [note('key')] = note('base field');
  constructor() { note('base constructor ' + new.target.name); }
  static make() { return new this(); }
  describe() { return 'base'; }
}
class Derived extends Base {
  static #count = 0;
  static { note('static block ' + this.#count); }
  #secret = note('derived field');
  get #loud() { return this.#secret.toUpperCase(); }
  constructor() { note('before super'); (() => super())(); Derived.#count++; }
  describe() { return `${super.describe()} and ${this.#loud} ${Derived.#count} ${#secret in {}}`; }
}
console.log(class Last extends Derived {}.make().describe());
// expect: key
// expect: static block 0
// expect: before super
// expect: base field
// expect: base constructor Last
// expect: derived field
// expect: base and DERIVED FIELD 1 false
