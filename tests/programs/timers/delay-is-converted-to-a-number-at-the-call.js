// host: browser
const lazy = {
  valueOf() {
    console.log('valueOf called');
    return 100;
  },
};
setTimeout(() => console.log('string "150"'), '150');
setTimeout(() => console.log('object 100'), lazy);
setTimeout(() => console.log('array [50]'), [50]);
setTimeout(() => console.log('string "200ms"'), '200ms');
console.log('script ends');
// expect: valueOf called
// expect: script ends
// expect: string "200ms"
// expect: array [50]
// expect: object 100
// expect: string "150"
