// host: node
// Each element type wraps, clamps or rounds in its own way.
const values = [-1.5, 2.5, 255.5, 65520, 2 ** 32 + 1, 1e-7, NaN];
for (const Type of [Int8Array, Uint8Array, Uint8ClampedArray, Int16Array, Uint32Array, Float16Array, Float32Array]) {
  console.log(Type.name, new Type(values).join(' '));
}
console.log(BigInt64Array.of(2n ** 63n), BigUint64Array.of(-1n));
const array = new Uint8Array(1);
array[1] = array[-1] = array['1.5'] = array.named = 7;
console.log(Object.keys(array), array[-1], 1 in array);
// expect: Int8Array -1 2 -1 -16 1 0 0
// expect: Uint8Array 255 2 255 240 1 0 0
// expect: Uint8ClampedArray 0 2 255 255 255 0 0
// expect: Int16Array -1 2 255 -16 1 0 0
// expect: Uint32Array 4294967295 2 255 65520 1 0 0
// expect: Float16Array -1.5 2.5 255.5 Infinity Infinity 1.1920928955078125e-7 NaN
// expect: Float32Array -1.5 2.5 255.5 65520 4294967296 1.0000000116860974e-7 NaN
// expect: BigInt64Array(1) [ -9223372036854775808n ] BigUint64Array(1) [ 18446744073709551615n ]
// expect: [ '0', 'named' ] undefined false
