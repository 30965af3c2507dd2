// host: node
// A reviver sees the innermost values first, with the text of each primitive.
console.log(JSON.parse(' {"b":[1e2,-0,"\\u00e9\\n"],"1":{},"b":[[],null],"__proto__":1} '));
const revived = JSON.parse('{"a":[1.0,2],"b":"x"}', (key, value, { source }) => {
  console.log(JSON.stringify(key), source);
  return value === 2 ? undefined : value;
});
console.log(revived);
// expect: { '1': {}, b: [ [], null ], ['__proto__']: 1 }
// expect: "0" 1.0
// expect: "1" 2
// expect: "a" undefined
// expect: "b" "x"
// expect: "" undefined
// expect: { a: [ 1, <1 empty item> ], b: 'x' }
