// host: browser
const frame = document.createElement('iframe');
frame.srcdoc = `<iframe onload="console.log('the inner iframe’s load')" srcdoc="
  <script>console.log('innermost', parent.parent === top); onunload = () => console.log('inner unload')</script>
"></iframe><script>onunload = () => console.log('outer unload')</script>`;
frame.onload = () => console.log('the outer iframe’s load');
onload = () => {
  console.log('the page’s load');
  frame.remove();
};
document.body.append(frame);
// expect: innermost true
// expect: the inner iframe’s load
// expect: the outer iframe’s load
// expect: the page’s load
// expect: outer unload
// expect: inner unload
