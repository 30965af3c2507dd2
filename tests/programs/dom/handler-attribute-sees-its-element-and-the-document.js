// host: browser
// html: <p id="note" title="tip" onclick="console.log(`${id}!`, { id: 1 }.id, title, body.tagName, event.type)"></p>
var title = 'hidden by the element';
note.click();
console.log(note.onclick.name);
// expect: note! 1 tip BODY click
// expect: onclick
