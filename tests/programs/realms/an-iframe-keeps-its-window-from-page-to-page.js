// host: browser
// file child.html: <button id="go" onclick="console.log(window === top)"></button>
// file child.html: <script src="child.js"></script>
// file child.html: <script type="module">console.log('module', location.search)</script>
// file child.js: console.log('script', document.readyState, window.mark);
// file child.js: addEventListener('load', () => console.log('its own load'));
// file child.js: addEventListener('pagehide', () => console.log('pagehide'));
const frame = document.createElement('iframe');
const loaded = () => new Promise((resolve) => (frame.onload = resolve));
frame.src = 'child.html?1';
document.body.append(frame);
const other = frame.contentWindow;
const FirstArray = other.Array;
other.mark = 'kept by the first page';
console.log(other.location.href);
(async () => {
  await loaded();
  console.log(other === frame.contentWindow, other.Array === FirstArray);
  other.go.click();
  other.location.href = 'child.html?2';
  await loaded();
  console.log(other === frame.contentWindow, other.Array === FirstArray);
  frame.srcdoc = '<p>Inline</p>';
  await loaded();
  console.log(other.location.href, other.document.body.innerHTML, typeof other.go);
})();
// expect: about:blank
// expect: script loading kept by the first page
// expect: module ?1
// expect: its own load
// expect: true true
// expect: false
// expect: pagehide
// expect: script loading undefined
// expect: module ?2
// expect: its own load
// expect: true false
// expect: pagehide
// expect: about:srcdoc <p>Inline</p> undefined
