// host: node
const parent = { name: 'p', children: [] };
const child = { parent };
child.me = child;
parent.children.push(child);
console.log(parent);
const shared = { n: 1 };
console.log([shared, shared]);
// expect: <ref *1> {
// expect:   name: 'p',
// expect:   children: [ <ref *2> { parent: [Circular *1], me: [Circular *2] } ]
// expect: }
// expect: [ { n: 1 }, { n: 1 } ]
