// host: node
// The smaller of the two sets decides the order of an intersection.
const large = new Set([1, 2, 3, 4]);
const small = new Set([5, 3, 1]);
const names = ['union', 'intersection', 'difference', 'symmetricDifference', 'isSubsetOf', 'isSupersetOf', 'isDisjointFrom'];
for (const name of names) console.log(name, large[name](small), small[name](large));
console.log(large.isSupersetOf(new Map([[2, 'any']])));
// expect: union Set(5) { 1, 2, 3, 4, 5 } Set(5) { 5, 3, 1, 2, 4 }
// expect: intersection Set(2) { 3, 1 } Set(2) { 3, 1 }
// expect: difference Set(2) { 2, 4 } Set(1) { 5 }
// expect: symmetricDifference Set(3) { 2, 4, 5 } Set(3) { 5, 2, 4 }
// expect: isSubsetOf false false
// expect: isSupersetOf false false
// expect: isDisjointFrom false false
// expect: true
