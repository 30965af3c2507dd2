// host: browser
// html: <div id="box"><p id="note">old</p></div>
const box = document.querySelector('#box');
const note = document.querySelector('#note');
const report = (label) => (records) => {
  for (const r of records) console.log(label, r.type, r.target.nodeName, r.addedNodes.length, r.removedNodes.length);
};
new MutationObserver(report('shallow')).observe(box, { childList: true, characterData: true });
new MutationObserver(report('deep')).observe(box, { childList: true, characterData: true, subtree: true });
note.firstChild.data = 'edited';
note.textContent = 'replaced';
note.remove();
// expect: shallow childList DIV 0 1
// expect: deep characterData #text 0 0
// expect: deep childList P 1 1
// expect: deep childList DIV 0 1
