// host: node
const upTo = (n) => Array.from({ length: n }, (_, i) => i + 1);
console.log(upTo(6));
console.log(upTo(7));
console.log(upTo(20).map((n) => n ** 3));
console.log(['fig', 'banana', 'kiwi', 'clementine', 'plum', 'pear', 'lime', 'melon']);
// expect: [ 1, 2, 3, 4, 5, 6 ]
// expect: [
// expect:   1, 2, 3, 4,
// expect:   5, 6, 7
// expect: ]
// expect: [
// expect:      1,    8,   27,   64,  125,
// expect:    216,  343,  512,  729, 1000,
// expect:   1331, 1728, 2197, 2744, 3375,
// expect:   4096, 4913, 5832, 6859, 8000
// expect: ]
// expect: [
// expect:   'fig',  'banana',
// expect:   'kiwi', 'clementine',
// expect:   'plum', 'pear',
// expect:   'lime', 'melon'
// expect: ]
