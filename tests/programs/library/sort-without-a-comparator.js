// host: node
// The default order is that of the text, with undefined and then holes at the end.
console.log([10, 9, 1, 100, 0, 25, 2147483647, 214748364, -1, -10, 1.5].sort().join());
console.log(['b', undefined, 'a', , null, 'C'].sort());
console.log([3, , 1].toSorted());
console.log(new Float64Array([10, NaN, 0, -0, 9]).sort());
const people = [['Ann', 2], ['Bo', 1], ['Cy', 2], ['Di', 1]];
console.log(people.sort((a, b) => a[1] - b[1]).join(' '));
// expect: -1,-10,0,1,1.5,10,100,214748364,2147483647,25,9
// expect: [ 'C', 'a', 'b', null, undefined, <1 empty item> ]
// expect: [ 1, 3, undefined ]
// expect: Float64Array(5) [ -0, 0, 9, 10, NaN ]
// expect: Bo,1 Di,1 Ann,2 Cy,2
