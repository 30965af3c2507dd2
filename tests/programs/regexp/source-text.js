// host: node
// The source is escaped so that it could stand between slashes.
console.log(new RegExp('a/[/]\n', 'yig'), String(new RegExp()), RegExp.escape('1+1 is $2.\n'));
for (const parts of [['('], ['[z-a]'], ['\\-', 'u'], ['a', 'gg']]) {
  try {
    new RegExp(...parts);
  } catch (error) {
    console.log(String(error));
  }
}
// expect: /a\/[/]\n/giy /(?:)/ \x31\+1\x20is\x20\$2\.\n
// expect: SyntaxError: Invalid regular expression: /(/: Unterminated group
// expect: SyntaxError: Invalid regular expression: /[z-a]/: Range out of order in character class
// expect: SyntaxError: Invalid regular expression: /\-/u: Invalid escape
// expect: SyntaxError: Invalid flags supplied to RegExp constructor 'gg'
