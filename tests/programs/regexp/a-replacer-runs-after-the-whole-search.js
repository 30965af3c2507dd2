// host: node
// A global `replace` finds every match before it calls the function, so the legacy properties tell of the last one.
console.log('a1b2c3'.replace(/(\d)/g, () => RegExp.$1));
console.log('a1b2c3'.replace(/(\d)/, () => RegExp.$1));
console.log('a1b2'.replace(/(?<digit>\d)|x/g, (text, digit, position, subject, groups) => `(${position}:${groups.digit})`));
console.log('a1b2'.replace(/\d/g, (text) => /(q)/.test('q') && text + RegExp.$1), RegExp.lastMatch);
// expect: a3b3c3
// expect: a1b2c3
// expect: a(1:1)b(3:2)
// expect: a1qb2q q
