// host: node
console.log(new Date(0), [new Date(NaN)], /a+/gi);
console.log(new Uint8Array([1, 2, 3]), Buffer.from('hi'));
console.log(new ArrayBuffer(2));
(function () { console.log(arguments); })(1, 'b');
// expect: 1970-01-01T00:00:00.000Z [ Invalid Date ] /a+/gi
// expect: Uint8Array(3) [ 1, 2, 3 ] <Buffer 68 69>
// expect: ArrayBuffer { [Uint8Contents]: <00 00>, [byteLength]: 2 }
// expect: [Arguments] { '0': 1, '1': 'b' }
