// host: node
// Padding, repeating, trimming and changing case.
console.log(['5'.padStart(3, '0'), 'ab'.padEnd(7, '€.'), 'ab'.padEnd(7, ''), 'ab'.repeat(3), 'ab'.repeat(0)]);
console.log(['\uFEFF\n x\u00A0'.trim(), ' x '.trimStart(), ' x '.trimRight()]);
console.log('Straße ÿµ'.toUpperCase(), 'ΟΔΟΣ İ'.toLowerCase(), 'Az@[`{'.toLocaleUpperCase('en-US'));
console.log('go'.link('a"b'), 'go'.bold(), String.raw`a\n${1}b`, String.fromCodePoint(97, 0x1f600));
// expect: [ '005', 'ab€.€.€', 'ab', 'ababab', '' ]
// expect: [ 'x', 'x ', ' x' ]
// expect: STRASSE ŸΜ οδος i̇ AZ@[`{
// expect: <a href="a&quot;b">go</a> <b>go</b> a\n1b a😀
