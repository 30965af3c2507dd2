// host: node
// Each method has its own way with a position that is negative or out of range.
const text = 'a😀bc';
for (const index of [-1, 0, 1, 2, 9, NaN]) {
  console.log([text.at(index), text.charAt(index)].map(escape), text.charCodeAt(index), text.codePointAt(index));
}
console.log(text.slice(-2), text.substring(4, 3), text.substr(-2, 1), text.slice(3, 1) === '');
console.log([...text], text.split('').length, text.slice(0, 2).isWellFormed(), text.slice(0, 2).toWellFormed());
// expect: [ 'c', '' ] NaN undefined
// expect: [ 'a', 'a' ] 97 97
// expect: [ '%uD83D', '%uD83D' ] 55357 128512
// expect: [ '%uDE00', '%uDE00' ] 56832 56832
// expect: [ 'undefined', '' ] NaN undefined
// expect: [ 'a', 'a' ] 97 97
// expect: bc b b true
// expect: [ 'a', '😀', 'b', 'c' ] 5 false a�
