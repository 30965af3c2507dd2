// host: node
class Base {}
class Child extends Base { constructor() { this.x = 1; } }
const attempts = [
  () => missing,
  () => { early; let early; },
  () => { const fixed = 1; fixed = 2; },
  () => { hoisted(); var hoisted = () => {}; },
  () => Base(),
  () => new Child(),
  () => { 'use strict'; Object.freeze({ a: 1 }).a = 2; },
];
for (const attempt of attempts) {
  try { attempt(); } catch (e) { console.log(e.name, e.message); }
}
// expect: ReferenceError missing is not defined
// expect: ReferenceError Cannot access 'early' before initialization
// expect: TypeError Assignment to constant variable.
// expect: TypeError hoisted is not a function
// expect: TypeError Class constructor Base cannot be invoked without 'new'
// expect: ReferenceError Must call super constructor in derived class before accessing 'this' or returning from derived constructor
// expect: TypeError Cannot assign to read only property 'a' of object '#<Object>'
