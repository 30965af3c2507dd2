// host: node
// Text and needle may each be stored as Latin-1 or as UTF-16.
const wide = '\u0100\u0201 one two one two, and then € at last';
console.log(wide.indexOf('one'), wide.indexOf('one', 4), wide.lastIndexOf('two'), wide.lastIndexOf('two', 8));
console.log(wide.indexOf('\u0101'), 'plain'.includes('€'), wide.slice(3, 28).indexOf('then'), 'ab'.indexOf('', 5));
console.log(wide.startsWith('one', 3), wide.endsWith('one', 6), wide.endsWith('€ at last'));
console.log('a,b,,c,'.split(','), 'a,b,c'.split(',', 2), ''.split(''), ''.split(','), 'abc'.split());
// expect: 3 11 15 7
// expect: -1 false 21 2
// expect: true true true
// expect: [ 'a', 'b', '', 'c', '' ] [ 'a', 'b' ] [] [ '' ] [ 'abc' ]
