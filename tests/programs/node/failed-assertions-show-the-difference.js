// host: node
const assert = require('node:assert');
const attempts = [
  () => {
    assert(1 === 2);
  },
  () => assert.equal(1, 2),
  () => assert.strictEqual('hello world', 'hello there'),
  () => assert.strictEqual({}, {}),
  () => assert.deepStrictEqual({ a: 1, b: [1, 2, 3] }, { a: 1, b: [1, 3], c: 2 }),
  () => assert.deepStrictEqual(new Set([1, { a: 1 }]), new Set([{ a: 1 }, 1])),
  () => assert.deepEqual({ a: 1 }, { a: '1' }),
  () => assert.throws(() => null.x, RangeError),
  () => assert.throws(() => { throw new Error('a'); }, { message: 'b' }),
];
for (const attempt of attempts) {
  try { console.log(attempt()); } catch (error) { console.log(error.message.trimEnd()); }
}
assert.rejects(async () => {}).catch((error) => console.log(error.message));
// expect: The expression evaluated to a falsy value:
// expect:
// expect:   assert(1 === 2)
// expect: 1 == 2
// expect: Expected values to be strictly equal:
// expect: + actual - expected
// expect:
// expect: + 'hello world'
// expect: - 'hello there'
// expect:          ^
// expect: Values have same structure but are not reference-equal:
// expect:
// expect: {}
// expect: Expected values to be strictly deep-equal:
// expect: + actual - expected
// expect:
// expect:   {
// expect:     a: 1,
// expect:     b: [
// expect:       1,
// expect: +     2,
// expect:       3
// expect:     ],
// expect: -   c: 2
// expect:   }
// expect: undefined
// expect: undefined
// expect: The error is expected to be an instance of "RangeError". Received "TypeError"
// expect:
// expect: Error message:
// expect:
// expect: Cannot read properties of null (reading 'x')
// expect: Expected values to be strictly deep-equal:
// expect: + actual - expected
// expect:
// expect:   Comparison {
// expect: +   message: 'a'
// expect: -   message: 'b'
// expect:   }
// expect: Missing expected rejection.
