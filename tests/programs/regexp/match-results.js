// host: node
// A match is an array with extra properties.
console.log(/(?<year>\d{4})-(\d\d)(-\d\d)?/.exec('on 2024-03'));
console.log(/(?<word>b+)/d.exec('abbc').indices);
console.log([...'a1b22'.matchAll(/\d+/g)].map((match) => `${match[0]}@${match.index}`), 'ab'.search(/b/));
console.log('a1b2c'.split(/(\d)/), 'abc'.split(/(?:)/, 2), ''.split(/x/), 'ab'.split(/a*?/));
/(\w+) (\w+)/.test('> Ada Lovelace!');
console.log(RegExp.$2, RegExp.lastMatch, RegExp.leftContext, RegExp.rightContext, RegExp.$3 === '');
// expect: [
// expect:   '2024-03',
// expect:   '2024',
// expect:   '03',
// expect:   undefined,
// expect:   index: 3,
// expect:   input: 'on 2024-03',
// expect:   groups: [Object: null prototype] { year: '2024' }
// expect: ]
// expect: [
// expect:   [ 1, 3 ],
// expect:   [ 1, 3 ],
// expect:   groups: [Object: null prototype] { word: [ 1, 3 ] }
// expect: ]
// expect: [ '1@1', '22@3' ] 1
// expect: [ 'a', '1', 'b', '2', 'c' ] [ 'a', 'b' ] [ '' ] [ 'a', 'b' ]
// expect: Lovelace Ada Lovelace >  ! true
