// host: node
// Which part of the source a message quotes depends on where the value is used.
let nothing;
const object = { method() {} };
const useState = () => {};
class Counter {
  #field;
  #step() {}
  static #make() {}
  static step = (counter) => counter.#step();
  static make = (owner) => owner.#make();
  static field = (counter) => counter.#field();
}
const mistakes = [
  () => { const [state] = useState(); },
  () => { const [state] = nothing(); },
  () => { const [state] = object.method(); },
  () => { for (const item of object.missing()); },
  () => { for (const [key, value] of [object]); },
  () => { for (const { key } of [nothing]); },
  () => { const { size = 1 } = nothing; },
  () => { const { size } = nothing; },
  () => [...object],
  () => nothing[Symbol.iterator],
  () => useState(...object, 1),
  () => useState(...object),
  () => useState(...useState()),
  () => { const call = useState.call; call(); },
  () => Counter.step(new Proxy(new Counter(), {})),
  () => Counter.make(class extends Counter {}),
  () => Counter.field(new Counter()),
  () => new (class Orphan extends null {})(),
  () => [].keys().next.call({}),
  () => Math.max.apply(null, new Array(500000)),
];
for (const mistake of mistakes) {
  try {
    console.log('no error', mistake());
  } catch (error) {
    console.log(error.message);
  }
}
(async () => {
  for await (const item of useState());
})().catch((error) => console.log(error.message));
// expect: useState is not a function or its return value is not iterable
// expect: nothing is not a function or its return value is not iterable
// expect: undefined is not iterable (cannot read property Symbol(Symbol.iterator))
// expect: object.missing is not a function or its return value is not iterable
// expect: .for is not iterable
// expect: Cannot destructure property 'key' of '.for' as it is undefined.
// expect: Cannot read properties of undefined (reading 'size')
// expect: Cannot destructure property 'size' of 'nothing' as it is undefined.
// expect: object is not iterable
// expect: undefined is not iterable (cannot read property Symbol(Symbol.iterator))
// expect: object is not iterable (cannot read property Symbol(Symbol.iterator))
// expect: Spread syntax requires ...iterable[Symbol.iterator] to be a function
// expect: useState(...) is not iterable (cannot read property undefined)
// expect: call is not a function
// expect: Receiver must be an instance of class Counter
// expect: Receiver must be class Counter
// expect: counter[#field] is not a function
// expect: Super constructor null of Orphan is not a constructor
// expect: Method Array Iterator.prototype.next called on incompatible receiver #<Object>
// expect: Maximum call stack size exceeded
// expect: Cannot read properties of undefined (reading 'Symbol(Symbol.asyncIterator)')
