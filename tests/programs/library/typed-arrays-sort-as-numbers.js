// host: node
// With no comparator, -0 comes before 0, and NaN last whatever its sign.
const numbers = [3, NaN, 0, -0, -Infinity, 200, -200, 1e-7, -1e-7, 2 ** 31, 40000, Infinity, -1];
const show = (array) => Array.from(array, (x) => (Object.is(x, -0) ? '-0' : x)).join();
for (const Kind of [Int8Array, Uint8Array, Int16Array, Uint16Array, Int32Array, Uint32Array]) {
  console.log(show(Kind.from(numbers).sort()));
}
for (const Kind of [Float16Array, Float32Array, Float64Array]) {
  const array = Kind.from(numbers);
  new Uint8Array(array.buffer).fill(255, 0, Kind.BYTES_PER_ELEMENT);
  console.log(show(array.toSorted()), array[2]);
}
for (const Kind of [BigInt64Array, BigUint64Array]) console.log(show(Kind.of(1n, -1n, 2n ** 63n, 0n).sort()));
console.log(new Float64Array().sort().length);
// expect: -56,-1,0,0,0,0,0,0,0,0,3,56,64
// expect: 0,0,0,0,0,0,0,0,3,56,64,200,255
// expect: -25536,-200,-1,0,0,0,0,0,0,0,0,3,200
// expect: 0,0,0,0,0,0,0,0,3,200,40000,65336,65535
// expect: -2147483648,-200,-1,0,0,0,0,0,0,0,3,200,40000
// expect: 0,0,0,0,0,0,0,3,200,40000,2147483648,4294967096,4294967295
// expect: -Infinity,-200,-1,-1.1920928955078125e-7,-0,0,1.1920928955078125e-7,200,40000,Infinity,Infinity,NaN,NaN 0
// expect: -Infinity,-200,-1,-1.0000000116860974e-7,-0,0,1.0000000116860974e-7,200,40000,2147483648,Infinity,NaN,NaN 0
// expect: -Infinity,-200,-1,-1e-7,-0,0,1e-7,200,40000,2147483648,Infinity,NaN,NaN 0
// expect: -9223372036854775808,-1,0,1
// expect: 0,1,9223372036854775808,18446744073709551615
// expect: 0
