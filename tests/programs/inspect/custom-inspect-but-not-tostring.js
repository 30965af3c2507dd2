// host: node
const custom = Symbol.for('nodejs.util.inspect.custom');
class Money {
  [custom]() { return '<5 euros>'; }
}
class Plain {
  amount = 5;
  toString() { return 'five'; }
  toJSON() { return 5; }
}
console.log(new Money(), { price: new Money() });
console.log(new Plain(), `${new Plain()}`, JSON.stringify([new Plain()]));
// expect: <5 euros> { price: <5 euros> }
// expect: Plain { amount: 5 } five [5]
