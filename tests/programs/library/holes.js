// host: node
// Older methods skip holes, and newer ones read them as undefined.
const holey = [1, , 3];
holey.forEach((value, index) => console.log(index, value));
console.log(holey.map(String), holey.filter(() => true), holey.slice(), holey.concat([, 5]), holey.flat());
console.log(holey.indexOf(undefined), holey.includes(undefined), holey.findIndex((value) => value === undefined));
console.log(holey.toReversed(), holey.with(0, 0), holey.toSpliced(0, 1), Array.from(holey), holey.join('-'));
Array.prototype[1] = 'inherited';
console.log(holey.slice().hasOwnProperty(1), holey.join('-'));
delete Array.prototype[1];
// expect: 0 1
// expect: 2 3
// expect: [ '1', <1 empty item>, '3' ] [ 1, 3 ] [ 1, <1 empty item>, 3 ] [ 1, <1 empty item>, 3, <1 empty item>, 5 ] [ 1, 3 ]
// expect: -1 true 1
// expect: [ 3, undefined, 1 ] [ 0, undefined, 3 ] [ undefined, 3 ] [ 1, undefined, 3 ] 1--3
// expect: true 1-inherited-3
