// host: node
for (const width of [52, 53]) {
  console.log({ id: 1, text: 'x'.repeat(width) });
}
console.log({ outer: { id: 1, text: 'x'.repeat(52) } });
console.log([{ name: 'Ada', role: 'engineer' }, { name: 'Grace', role: 'admiral of the fleet' }]);
// expect: { id: 1, text: 'xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx' }
// expect: {
// expect:   id: 1,
// expect:   text: 'xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx'
// expect: }
// expect: {
// expect:   outer: {
// expect:     id: 1,
// expect:     text: 'xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx'
// expect:   }
// expect: }
// expect: [
// expect:   { name: 'Ada', role: 'engineer' },
// expect:   { name: 'Grace', role: 'admiral of the fleet' }
// expect: ]
