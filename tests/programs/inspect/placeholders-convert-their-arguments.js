// host: node
console.log('%s|%s|%s|%s', -0, 1n, { a: { b: 1 } }, { toString: () => 'own' });
console.log('%d %d %i %f', '3', '2x', '4.7px', '1.5e1x');
console.log('%j %o', { a: [1] }, [1]);
console.log('%c%% %s %s', 'color: red', 'only one');
console.log(1, '%s', 2);
// expect: -0|1n|{ a: [Object] }|own
// expect: 3 NaN 4 15
// expect: {"a":[1]} [ 1, [length]: 1 ]
// expect: % only one %s
// expect: 1 %s 2
