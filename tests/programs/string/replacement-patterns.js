// host: node
// A dollar sign in a replacement means something only if there is something for it to mean.
console.log('abc'.replace('b', "[$$ $& $` $' $1 $<x>]"));
console.log('abc'.replace(/(?<x>b)(z)?/, '[$1 $01 $2 $3 $10 $0 $<x> $<y> $<x]'));
console.log('a.b.c'.replaceAll('.', (...parts) => `<${parts}>`), 'ab'.replaceAll('', '-'));
console.log('2024-03'.replace(/(?<year>\d+)-(\d+)/, (...parts) => JSON.stringify(parts)));
// expect: a[$ b a c $1 $<x>]c
// expect: a[b b  $3 b0 $0 b  $<x]c
// expect: a<.,1,a.b.c>b<.,3,a.b.c>c -a-b-
// expect: ["2024-03","2024","03",0,"2024-03",{"year":"2024"}]
