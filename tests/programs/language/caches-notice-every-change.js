// host: node
// One property access sees many shapes, and every kind of change along the prototype chain.
const read = (object) => object.x;
const write = (object) => { object.x = 'written'; return Object.keys(object).join(); };
const top = {}, middle = Object.create(top), child = Object.create(middle);
const show = () => console.log(read(child), read(child), write(Object.create(middle)), write(Object.create(middle)));
show();
top.x = 'top'; show();
middle.x = 'middle'; show();
Object.defineProperty(middle, 'x', { get: () => 'getter', set() {} }); show();
delete middle.x; show();
Object.freeze(top); show();
Object.setPrototypeOf(middle, new Proxy({}, { get: () => 'proxy', set: () => true })); show();
console.log(write({}), write(Object.preventExtensions({})));
console.log([{ x: 1 }, { a: 0, x: 2 }, { b: 0, x: 3 }, { c: 0, x: 4 }, { d: 0, x: 5 }, 'text', { x: 6 }].map(read));

const cut = (list) => { list.length = 1; return list; };
cut(Object.create(Array.prototype));
console.log(cut([1, 2, 3]), cut([4, 5]));
const names = [function a() {}, function b() {}].map((f) => f.name + f.prototype.constructor.name);
Array.prototype[1] = 'inherited';
console.log(names, [0, , 2][1], [...[0, , 2]]);
// expect: undefined undefined x x
// expect: top top x x
// expect: middle middle x x
// expect: getter getter  
// expect: top top x x
// expect: top top  
// expect: proxy proxy  
// expect: x 
// expect: [ 1, 2, 3, 4, 5, undefined, 6 ]
// expect: [ 1 ] [ 4 ]
// expect: [ 'aa', 'bb' ] inherited [ 0, 'inherited', 2 ]
