// host: node
console.table([{ a: 1, b: '漢' }, { a: 2, c: [1, 2, 3, 4] }, 5]);
console.group('group');
console.table(new Map([['key', { x: 1, y: 2, z: 3 }]]));
console.log('two\nlines');
console.groupEnd();
// expect: ┌─────────┬───┬──────┬──────────────────────────────┬────────┐
// expect: │ (index) │ a │ b    │ c                            │ Values │
// expect: ├─────────┼───┼──────┼──────────────────────────────┼────────┤
// expect: │ 0       │ 1 │ '漢' │                              │        │
// expect: │ 1       │ 2 │      │ [ 1, 2, 3, ... 1 more item ] │        │
// expect: │ 2       │   │      │                              │ 5      │
// expect: └─────────┴───┴──────┴──────────────────────────────┴────────┘
// expect: group
// expect:   ┌───────────────────┬───────┬──────────┐
// expect:   │ (iteration index) │ Key   │ Values   │
// expect:   ├───────────────────┼───────┼──────────┤
// expect:   │ 0                 │ 'key' │ [Object] │
// expect:   └───────────────────┴───────┴──────────┘
// expect:   two
// expect:   lines
