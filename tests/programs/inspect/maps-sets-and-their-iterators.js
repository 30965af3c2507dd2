// host: node
const map = new Map([['a', 1], [{ id: 2 }, [3]]]);
console.log(map, new Map());
console.log(new Set([1, 'one', 1]), new Set());
console.log(map.keys());
console.log(map.entries());
console.log(new WeakMap(), [1].values());
// expect: Map(2) { 'a' => 1, { id: 2 } => [ 3 ] } Map(0) {}
// expect: Set(2) { 1, 'one' } Set(0) {}
// expect: [Map Iterator] { 'a', { id: 2 } }
// expect: [Map Entries] { [ 'a', 1 ], [ { id: 2 }, [ 3 ] ] }
// expect: WeakMap { <items unknown> } Object [Array Iterator] {}
