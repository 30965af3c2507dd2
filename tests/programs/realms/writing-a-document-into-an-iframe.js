// host: browser
const frame = document.body.appendChild(document.createElement('iframe'));
const inner = frame.contentDocument;
frame.onload = () => console.log('load');
inner.open();
console.log(inner.readyState, inner.documentElement);
inner.write('<h1>Title</h1><script>');
inner.write('console.log(document.querySelector("h1").textContent); queueMicrotask(() => console.log("microtask"))');
inner.write('</script>');
console.log('written');
inner.close();
console.log(inner.readyState, inner === frame.contentDocument);
inner.write('<p>Again</p>');
inner.close();
console.log(inner.body.innerHTML);

const second = document.createElement('iframe');
second.onload = () => {
  console.log('writing during load does not fire it again');
  second.contentDocument.write('<p>Text</p>');
  second.contentDocument.close();
};
document.body.append(second);
// expect: loading null
// expect: Title
// expect: written
// expect: load
// expect: complete true
// expect: load
// expect: <p>Again</p>
// expect: writing during load does not fire it again
// expect: microtask
