// host: node
// A URL follows each change to its parameters, sets compare in any order, and a stream gives its chunk in pieces.
const url = new URL('https://example.com/?a=b c&~');
for (const change of [(all) => all.append('z', 1), (all) => all.append('b', '&'), () => (url.search = 'q=%7e'),
  (all) => all.append('b', 2), (all) => all.set('c', 3), (all) => all.delete('q'), (all) => all.append('a', 4),
  (all) => all.append('b', 1), (all) => all.sort()]) {
  change(url.searchParams);
  console.log(url.search);
}
const { isDeepStrictEqual } = require('util');
const sets = [[1, NaN, {}], [{}, NaN, 1], [1, {}, {}], [1, NaN, 2], ['1', NaN, {}]].map((items) => new Set(items));
const maps = [[[1, {}], [{}, 2]], [[{}, 2], [1, {}]], [[1, []], [{}, 2]], [[1, {}], [2, 2]]].map((items) => new Map(items));
for (const all of [sets, maps]) console.log(all.map((left) => all.map((right) => +isDeepStrictEqual(left, right)).join('')).join());
const stream = new (require('stream').Readable)({ read() {} });
stream.push(Buffer.from('..abcdefgh').subarray(2));
stream.push('ij');
console.log([3, 3, 3, 1].map((size) => String(stream.read(size))).join());
// expect: ?a=b+c&%7E=&z=1
// expect: ?a=b+c&%7E=&z=1&b=%26
// expect: ?q=%7e
// expect: ?q=%7E&b=2
// expect: ?q=%7E&b=2&c=3
// expect: ?b=2&c=3
// expect: ?b=2&c=3&a=4
// expect: ?b=2&c=3&a=4&b=1
// expect: ?a=4&b=2&b=1&c=3
// expect: 11000,11000,00100,00010,00001
// expect: 1100,1100,0010,0001
// expect: abc,def,ghi,j
