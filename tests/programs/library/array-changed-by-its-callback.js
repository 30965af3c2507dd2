// host: node
// The length is read once, and each element when its turn comes.
const shrinking = [1, 2, 3, 4];
console.log(shrinking.map((value) => (shrinking.shift(), value)), shrinking);
const growing = [{ n: 1 }, { n: 2 }];
console.log(growing.filter((item) => growing.unshift({ n: item.n * 10 })), growing.length);
const emptied = [3, 1, 2];
console.log(emptied.sort((a, b) => ((emptied.length = 0), a - b)));
const cut = [1, 2, 3];
console.log(cut.fill(0, { valueOf: () => (cut.length = 1) }), cut.splice({ valueOf: () => (cut.length = 0) }, 2));
// expect: [ 1, 3, <2 empty items> ] [ 3, 4 ]
// expect: [ { n: 1 }, { n: 1 } ] 4
// expect: [ 1, 2, 3 ]
// expect: [ <1 empty item> ] [ <2 empty items> ]
