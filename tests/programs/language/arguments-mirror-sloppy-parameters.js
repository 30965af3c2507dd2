// host: node
// In sloppy code with simple parameters, `arguments` and the parameters are the same variables.
function sloppy(a, b) { a = 'a'; arguments[1] = 'b'; return [...arguments, b]; }
function strict(a) { 'use strict'; a = 'a'; return arguments[0]; }
function withRest(a, ...rest) { a = 'a'; return [arguments[0], arguments.length, rest]; }
console.log(sloppy(1, 2, 3), sloppy(1), strict(1), withRest(1, 2, 3, 4, 5, 6, 7));
// expect: [ 'a', 'b', 3, 'b' ] [ 'a', undefined ] 1 [ 1, 7, [ 2, 3, 4, 5, 6, 7 ] ]
