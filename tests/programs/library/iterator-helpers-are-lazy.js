// host: node
// Each value goes through the whole chain before the next is asked for, and `take` closes the source.
function* naturals() {
  try {
    for (let n = 0; ; n++) yield (console.log('make', n), n);
  } finally {
    console.log('closed');
  }
}
const chain = naturals().drop(1).filter((n) => n % 2).flatMap((n) => [n, -n]).map(String).take(3);
console.log('nothing yet');
console.log(chain.toArray(), chain.next());
console.log(naturals().find((n) => n > 0));
console.log(Iterator.from({ next: () => ({ value: 2 }) }).take(3).reduce((a, b) => a * b));
// expect: nothing yet
// expect: make 0
// expect: make 1
// expect: make 2
// expect: make 3
// expect: closed
// expect: [ '1', '-1', '3' ] { value: undefined, done: true }
// expect: make 0
// expect: make 1
// expect: closed
// expect: 1
// expect: 8
