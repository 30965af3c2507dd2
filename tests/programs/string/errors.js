// host: node
// The messages are V8's.
const mistakes = [
  () => 'a'.repeat(-1),
  () => 'a'.repeat(2 ** 30),
  () => 'a'.startsWith(/a/),
  () => 'a'.replaceAll(/a/, ''),
  () => String.prototype.trim.call(null),
  () => String.fromCodePoint(1.5),
  () => decodeURIComponent('%C0%80'),
  () => encodeURI('\uD800'),
];
for (const mistake of mistakes) {
  try {
    mistake();
  } catch (error) {
    console.log(String(error));
  }
}
// expect: RangeError: Invalid count value: -1
// expect: RangeError: Invalid string length
// expect: TypeError: First argument to String.prototype.startsWith must not be a regular expression
// expect: TypeError: String.prototype.replaceAll called with a non-global RegExp argument
// expect: TypeError: String.prototype.trim called on null or undefined
// expect: RangeError: Invalid code point 1.5
// expect: URIError: URI malformed
// expect: URIError: URI malformed
