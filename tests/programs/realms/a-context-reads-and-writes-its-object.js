// host: node
const vm = require('node:vm');
const script = new vm.Script('count += 1; var pet = "cat"; var unset; function speak() {} count');
const sandboxes = [{ count: 1 }, { count: 10 }].map((sandbox) => vm.createContext(sandbox));
for (const sandbox of [...sandboxes, ...sandboxes]) console.log(script.runInContext(sandbox));
console.log(sandboxes[0], vm.isContext(sandboxes[0]), vm.isContext({ ...sandboxes[0] }));

const [sandbox] = sandboxes;
const read = vm.runInContext('let hidden = 1; () => typeof Map', sandbox);
console.log(read(), read(), (sandbox.Map = 5), read(), sandbox.hidden);
for (const code of ['let hidden', 'let pet', '"use strict"; undeclared = 1', 'a b']) {
  try {
    vm.runInContext(code, sandbox);
  } catch (error) {
    console.log(error instanceof Error, error.name);
  }
}
console.log(vm.runInNewContext('console.log("unheard"); [typeof process, typeof setTimeout, typeof URL]'));
console.log(vm.runInNewContext('this.constructor.constructor("return process")()') === process);

const local = 1;
vm.runInThisContext('var shared = typeof local');
console.log(globalThis.shared, local);
const add = vm.compileFunction('return a + b + count', ['a', 'b'], { parsingContext: sandbox });
console.log(add(1, 2), String(add));
try {
  vm.runInNewContext('\n  null.x', {}, 'inner.js');
} catch (error) {
  console.log(error.stack.split('\n').slice(0, 6));
}
try {
  vm.runInContext('1', {});
} catch (error) {
  console.log(error.code, error.message);
}
// expect: 2
// expect: 11
// expect: 3
// expect: 12
// expect: { count: 3, speak: [Function: speak], pet: 'cat' } true false
// expect: function function 5 number undefined
// expect: false SyntaxError
// expect: false SyntaxError
// expect: false ReferenceError
// expect: false SyntaxError
// expect: [ 'undefined', 'undefined', 'undefined' ]
// expect: true
// expect: undefined 1
// expect: 6 function (a, b) {
// expect: return a + b + count
// expect: }
// expect: [
// expect:   'inner.js:2',
// expect:   '  null.x',
// expect:   '       ^',
// expect:   '',
// expect:   "TypeError: Cannot read properties of null (reading 'x')",
// expect:   '    at inner.js:2:8'
// expect: ]
// expect: ERR_INVALID_ARG_TYPE The "contextifiedObject" argument must be an vm.Context. Received an instance of Object
