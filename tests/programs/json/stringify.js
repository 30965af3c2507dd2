// host: node
// What JSON has no form for is dropped from objects, and is null in arrays.
const odd = [undefined, () => {}, Symbol(), NaN, -0, new Number(1), new Date(0), new Map(), 'é"\n\u0001\uD800😀'];
console.log(JSON.stringify(odd));
console.log(JSON.stringify({ ...odd }), JSON.stringify(undefined));
console.log(JSON.stringify({ a: [1, {}], b: [], c: { toJSON: (key) => key } }, null, 2));
console.log(JSON.stringify({ a: 1, b: { a: 2, c: 3 } }, ['b', 'a', 'b']));
console.log(JSON.stringify({ big: 2n ** 64n }, (key, value) => (key ? JSON.rawJSON(String(value)) : value)));
// expect: [null,null,null,null,0,1,"1970-01-01T00:00:00.000Z",{},"é\"\n\u0001\ud800😀"]
// expect: {"3":null,"4":0,"5":1,"6":"1970-01-01T00:00:00.000Z","7":{},"8":"é\"\n\u0001\ud800😀"} undefined
// expect: {
// expect:   "a": [
// expect:     1,
// expect:     {}
// expect:   ],
// expect:   "b": [],
// expect:   "c": "c"
// expect: }
// expect: {"b":{"a":2},"a":1}
// expect: {"big":18446744073709551616}
