// host: node
console.log([1, , 3], [, , 'x'], new Array(5), [undefined]);
const list = ['a', 'b'];
list[6] = 'g';
list.owner = 'me';
list[-1] = 'minus';
delete list[0];
console.log(list);
console.log('a1'.match(/(?<digit>\d)/));
// expect: [ 1, <1 empty item>, 3 ] [ <2 empty items>, 'x' ] [ <5 empty items> ] [ undefined ]
// expect: [
// expect:   <1 empty item>,
// expect:   'b',
// expect:   <4 empty items>,
// expect:   'g',
// expect:   owner: 'me',
// expect:   '-1': 'minus'
// expect: ]
// expect: [
// expect:   '1',
// expect:   '1',
// expect:   index: 1,
// expect:   input: 'a1',
// expect:   groups: [Object: null prototype] { digit: '1' }
// expect: ]
