// host: node
// Methods make their result through Symbol.species, except those that copy.
class Stack extends Array {}
class Plain extends Array {
  static get [Symbol.species]() {
    return Array;
  }
}
for (const list of [Stack.of(1, 2), Plain.from([1, 2])]) {
  console.log(list, list.map(String), list.concat(3), list.splice(0, 1), list.toSorted());
}
// expect: Stack(1) [ 2 ] Stack(2) [ '1', '2' ] Stack(3) [ 1, 2, 3 ] Stack(1) [ 1 ] [ 2 ]
// expect: Plain(1) [ 2 ] [ '1', '2' ] [ 1, 2, 3 ] [ 1 ] [ 2 ]
