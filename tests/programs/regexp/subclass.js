// host: node
// String's methods go through the `exec` of a subclass, and give what they give for a plain RegExp.
let calls = 0;
class Counting extends RegExp {
  exec(text) {
    calls++;
    return super.exec(text);
  }
}
for (const digits of [/(\d)/g, new Counting('(\\d)', 'g')]) {
  console.log('a1b2'.replace(digits, '<$1>'), 'a1b2'.match(digits), 'a1b2'.split(digits), calls);
}
// expect: a<1>b<2> [ '1', '2' ] [ 'a', '1', 'b', '2', '' ] 0
// expect: a<1>b<2> [ '1', '2' ] [ 'a', '1', 'b', '2', '' ] 10
