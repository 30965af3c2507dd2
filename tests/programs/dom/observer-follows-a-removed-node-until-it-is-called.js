// host: browser
// html: <div id="box"><p>old</p></div>
new MutationObserver((records) => {
  for (const { type, attributeName, addedNodes } of records) console.log(type, attributeName, addedNodes.length);
}).observe(box, { subtree: true, childList: true, attributes: true });
const paragraph = box.firstChild;
box.replaceChild(document.createElement('hr'), paragraph);
paragraph.id = 'seen';
setTimeout(() => {
  paragraph.title = 'not seen';
  box.innerHTML = '<i lang="en"></i>text';
});
// expect: childList null 1
// expect: attributes id 0
// expect: childList null 2
