// host: browser
class Oven extends EventTarget {}
const oven = new Oven();
oven.addEventListener('ready', function (event) {
  console.log('function', event.detail.degrees, this === oven, event.isTrusted);
  queueMicrotask(() => console.log('microtask'));
});
oven.addEventListener('ready', {
  label: 'object',
  handleEvent(event) {
    console.log(this.label, event.target === oven);
  },
});
console.log('returned', oven.dispatchEvent(new CustomEvent('ready', { detail: { degrees: 180 } })));
console.log('default detail', new CustomEvent('ready').detail);
// expect: function 180 true false
// expect: object true
// expect: returned true
// expect: default detail null
// expect: microtask
