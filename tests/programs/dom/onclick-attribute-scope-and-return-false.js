// host: browser
// html: <a id="link" href="#away" onclick="report(this, event, id); return false">Link</a>
// input: click #link
function report(element, event, id) {
  console.log('attribute', element.tagName, event.type, id);
  queueMicrotask(() => console.log('microtask, prevented:', event.defaultPrevented));
}
document.addEventListener('click', (event) => {
  console.log('document, prevented:', event.defaultPrevented);
});
console.log(typeof document.querySelector('#link').onclick);
// expect: function
// expect: attribute A click link
// expect: microtask, prevented: false
// expect: document, prevented: true
