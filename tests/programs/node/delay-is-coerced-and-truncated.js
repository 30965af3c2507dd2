// host: node
setTimeout(() => console.log('number 10.9'), 10.9);
setTimeout(() => console.log("string '10'"), '10');
setTimeout(() => console.log('object'), { valueOf() { console.log('valueOf'); return 10; } });
setTimeout(() => console.log('number 10'), 10);
try {
  setTimeout(() => {}, 10n);
} catch (e) {
  console.log(e.name, e.message);
}
// expect: valueOf
// expect: TypeError Cannot mix BigInt and other types, use explicit conversions
// expect: number 10.9
// expect: string '10'
// expect: object
// expect: number 10
