// host: browser
// file extra.js: console.log('extra runs'); queueMicrotask(() => console.log('its microtask'));
function add(tag, src) {
  return new Promise((resolve) => {
    const element = Object.assign(document.createElement(tag), { src, onload: resolve, onerror: resolve });
    document.body.append(element);
  }).then((event) => console.log(src, event.type, document.readyState));
}
onload = () => add('img', 'missing.png');
add('script', 'extra.js');
// expect: extra runs
// expect: its microtask
// expect: extra.js load interactive
// expect: missing.png error complete
