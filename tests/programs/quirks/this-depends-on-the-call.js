// host: node
// `this` is whatever stands before the dot, even `arguments`.
function count() {
  return this.length;
}
const box = { length: 5, count, viaArguments() { return arguments[0](); } };
console.log(box.count(), (box.count)(), (0, box.count)(), box.viaArguments(count, 'extra'));
class Parent {
  label = 'parent';
  constructor() {
    this.show();
  }
}
class Child extends Parent {
  label = 'child';
  show() {
    console.log(this.label);
  }
}
const { show } = new Child();
show();
// expect: 5 5 undefined 2
// expect: parent
// uncaught: TypeError: Cannot read properties of undefined (reading 'label')
