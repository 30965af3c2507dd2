// host: node
// However a proxy comes into an array's prototype chain, the array's holes read through it.
const filler = new Proxy({}, { has: () => true, get: (_, key) => (key === '1' ? 'filled' : undefined) });
const list = Object.setPrototypeOf([0, , 2], filler);
console.log([].indexOf.call(list, 'filled'), [].slice.call(list, 1, 2));
// expect: 1 [ 'filled' ]
