// host: node
const attempts = [
  () => new Promise(),
  () => new Array(-1),
  () => [].reduce((a, b) => a + b),
  () => [1].map('double'),
  () => 1n + 1,
  () => `${Symbol('s')}`,
  () => JSON.parse('{bad}'),
  () => JSON.parse(''),
];
for (const attempt of attempts) {
  try { attempt(); } catch (e) { console.log(e.name, e.message); }
}
// expect: TypeError Promise resolver undefined is not a function
// expect: RangeError Invalid array length
// expect: TypeError Reduce of empty array with no initial value
// expect: TypeError string "double" is not a function
// expect: TypeError Cannot mix BigInt and other types, use explicit conversions
// expect: TypeError Cannot convert a Symbol value to a string
// expect: SyntaxError Expected property name or '}' in JSON at position 1 (line 1 column 2)
// expect: SyntaxError Unexpected end of JSON input
