// host: node
function named() {}
const arrow = () => {};
console.log(named, arrow, () => {}, named.bind(null));
console.log(async function load() {}, function* steps() {}, async function* feed() {});
named.calls = 2;
console.log(named, { method() {}, max: Math.max });
// expect: [Function: named] [Function: arrow] [Function (anonymous)] [Function: bound named]
// expect: [AsyncFunction: load] [GeneratorFunction: steps] [AsyncGeneratorFunction: feed]
// expect: [Function: named] { calls: 2 } { method: [Function: method], max: [Function: max] }
