// host: node
// A sloppy function can ask who called it, unless that one is strict.
function who() {
  return who.caller?.name;
}
function sloppy() {
  return who();
}
function strict() {
  'use strict';
  return [who()];
}
console.log(sloppy(), strict(), who.caller, who.arguments);
strict.caller;
// expect: sloppy [ undefined ] null null
// uncaught: TypeError: 'caller', 'callee', and 'arguments' properties may not be accessed on strict mode functions or the arguments objects for calls to them
