// host: node
// A global or sticky RegExp remembers where it stopped.
const global = /a/g;
for (let turn = 0; turn < 3; turn++) console.log(global.test('aba'), global.lastIndex);
const sticky = /\d/y;
console.log(sticky.test('a1'), Object.assign(sticky, { lastIndex: 1 }).test('a1'), sticky.lastIndex);
console.log('12a3'.replace(/\d/gy, '#'), '😀'.match(/(?:)/g).length, '😀'.match(/(?:)/gu).length);
// expect: true 1
// expect: true 3
// expect: false 0
// expect: false true 2
// expect: ##a3 3 2
