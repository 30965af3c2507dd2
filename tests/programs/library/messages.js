// host: node
// The library's errors read as V8's do.
const mistakes = [
  () => Object.keys(null),
  () => Object.create(1),
  () => Object.defineProperty({}, 'a', { get() {}, value: 1 }),
  () => Object.setPrototypeOf(Object.freeze({}), {}),
  () => Object.fromEntries([1]),
  () => Object.freeze(new Uint8Array(1)),
  () => new Array(-1),
  () => new Array(2 ** 32 - 1).join(),
  () => [].map('a'),
  () => [].map.call(null),
  () => [].reduce(Math.max),
  () => [].sort(1),
  () => [].with(3, 1),
  () => Array.from(undefined),
  () => Object.freeze([1]).push(2),
  () => Object.freeze([1]).pop(),
  () => Object.freeze([2, 1]).sort(),
  () => Map(),
  () => new Map({}),
  () => Map.prototype.get.call({}),
  () => new Set().union([]),
  () => [].values().take(-1),
  () => Reflect.get(1),
  () => new Proxy(1, {}),
  () => new Int32Array(new ArrayBuffer(3)),
  () => new DataView(new ArrayBuffer(1)).getInt16(0),
];
for (const mistake of mistakes) {
  try {
    console.log('no error', mistake());
  } catch (error) {
    console.log(String(error));
  }
}
// expect: TypeError: Cannot convert undefined or null to object
// expect: TypeError: Object prototype may only be an Object or null: 1
// expect: TypeError: Invalid property descriptor. Cannot both specify accessors and a value or writable attribute, #<Object>
// expect: TypeError: #<Object> is not extensible
// expect: TypeError: Iterator value 1 is not an entry object
// expect: TypeError: Cannot freeze array buffer views with elements
// expect: RangeError: Invalid array length
// expect: RangeError: Invalid string length
// expect: TypeError: string "a" is not a function
// expect: TypeError: Array.prototype.map called on null or undefined
// expect: TypeError: Reduce of empty array with no initial value
// expect: TypeError: The comparison function must be either a function or undefined: 1
// expect: RangeError: Invalid index : 3
// expect: TypeError: undefined is not iterable (cannot read property Symbol(Symbol.iterator))
// expect: TypeError: Cannot add property 1, object is not extensible
// expect: TypeError: Cannot delete property '0' of [object Array]
// expect: TypeError: Cannot assign to read only property '0' of object '[object Array]'
// expect: TypeError: Constructor Map requires 'new'
// expect: TypeError: object is not iterable (cannot read property Symbol(Symbol.iterator))
// expect: TypeError: Method Map.prototype.get called on incompatible receiver #<Object>
// expect: TypeError: The .size property is NaN
// expect: RangeError: -1 must be positive
// expect: TypeError: Reflect.get called on non-object
// expect: TypeError: Cannot create proxy with a non-object as target or handler
// expect: RangeError: byte length of Int32Array should be a multiple of 4
// expect: RangeError: Offset is outside the bounds of the DataView
