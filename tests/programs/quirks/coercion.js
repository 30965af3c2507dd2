// host: node
// Operators convert their operands, each in its own way.
console.log([] + [], [] + {}, 1 + '2' + 3, 1 + 2 + '3', '5' - 2, null + 1, [1, 2] + [3], 'b' + 'a' + +'a' + 'a');
console.log([] == ![], null == 0, null >= 0, '0' == false, '2' > '12', 3 > 2 > 1);
console.log(['1', '7', '11'].map(parseInt), parseInt(0.0000005));
const hinted = { [Symbol.toPrimitive]: (hint) => (console.log(hint), 1) };
[+hinted, `${hinted}`, hinted + ''];
const counter = [1, 2, 3];
counter.join = counter.shift;
console.log(counter == 1 && counter == 2 && counter == 3);
// expect:  [object Object] 123 33 3 1 1,23 baNaNa
// expect: true false true true true false
// expect: [ 1, NaN, 3 ] 5
// expect: number
// expect: string
// expect: default
// expect: true
