// host: node
// A number is found only if an element equals it, not if it would be stored as one.
for (const Kind of [Int8Array, Uint8ClampedArray, Uint16Array, Uint32Array, Float32Array, Float64Array]) {
  const array = Kind.of(7, -0, 255, -1, 0.1, NaN, 255).subarray(1);
  const found = [0, -0, 255, 256, -1, 0.1, NaN, '255'].map(
    (wanted) => `${array.indexOf(wanted)},${array.lastIndexOf(wanted)},${array.includes(wanted, 2)}`,
  );
  console.log(found.join(' '));
  console.log(array.toReversed().join(), array.reverse().join());
}
// expect: 0,4,true 0,4,true -1,-1,false -1,-1,false 1,5,true -1,-1,false -1,-1,false -1,-1,false
// expect: -1,0,0,-1,-1,0 -1,0,0,-1,-1,0
// expect: 0,4,true 0,4,true 1,5,true -1,-1,false -1,-1,false -1,-1,false -1,-1,false -1,-1,false
// expect: 255,0,0,0,255,0 255,0,0,0,255,0
// expect: 0,4,true 0,4,true 1,5,true -1,-1,false -1,-1,false -1,-1,false -1,-1,false -1,-1,false
// expect: 255,0,0,65535,255,0 255,0,0,65535,255,0
// expect: 0,4,true 0,4,true 1,5,true -1,-1,false -1,-1,false -1,-1,false -1,-1,false -1,-1,false
// expect: 255,0,0,4294967295,255,0 255,0,0,4294967295,255,0
// expect: 0,0,false 0,0,false 1,5,true -1,-1,false 2,2,true -1,-1,false -1,-1,true -1,-1,false
// expect: 255,NaN,0.10000000149011612,-1,255,0 255,NaN,0.10000000149011612,-1,255,0
// expect: 0,0,false 0,0,false 1,5,true -1,-1,false 2,2,true 3,3,true -1,-1,true -1,-1,false
// expect: 255,NaN,0.1,-1,255,0 255,NaN,0.1,-1,255,0
