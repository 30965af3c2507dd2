// host: node
// Views see one another's writes, follow a resize, and are empty after a transfer.
const buffer = new ArrayBuffer(4, { maxByteLength: 16 });
const bytes = new Uint8Array(buffer);
const fixed = new Uint16Array(buffer, 2, 1);
new DataView(buffer).setUint32(0, 0x01020304);
console.log(bytes.join(), fixed[0], bytes.subarray(1, 3).reverse().join(), bytes.join());
buffer.resize(3);
console.log(bytes.length, fixed.length, fixed[0]);
buffer.resize(8);
new Uint16Array(buffer).set(bytes.subarray(0, 4));
console.log(bytes.join(), bytes.copyWithin(1, 0).fill(9, -2).filter(Boolean).map((n) => -n));
console.log(buffer.transfer(2).byteLength, buffer.detached, bytes.length);
bytes.fill(0);
// expect: 1,2,3,4 1027 3,2 1,3,2,4
// expect: 3 0 undefined
// expect: 1,0,3,0,2,0,0,0 Uint8Array(6) [ 255, 255, 253, 254, 247, 247 ]
// expect: 2 true 0
// uncaught: TypeError: Cannot perform %TypedArray%.prototype.fill on a detached ArrayBuffer
