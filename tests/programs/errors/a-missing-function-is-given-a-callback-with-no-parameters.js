// host: node
// The search for stand-ins reads how the missing name is used, and such a function has no node for its parameters.
console.log('before');
missing(function () {});
// expect: before
// uncaught: ReferenceError: missing is not defined
