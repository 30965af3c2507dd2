// host: node
// A text that is being built may meet its first wide character at any length.
for (const length of [0, 63, 64, 127, 128, 129, 1000]) {
  const text = ['é'.repeat(length), '€', 'x'.repeat(length), '😀'].join('');
  const again = decodeURI(encodeURI(text)).replace(/x/g, '$&');
  console.log(text.length, text.indexOf('€'), again === text, text.isWellFormed(), text.slice(0, -1).isWellFormed());
}
// expect: 3 0 true true false
// expect: 129 63 true true false
// expect: 131 64 true true false
// expect: 257 127 true true false
// expect: 259 128 true true false
// expect: 261 129 true true false
// expect: 2003 1000 true true false
