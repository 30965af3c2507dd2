// host: browser
// html: <p id="note"></p>
const note = document.querySelector('#note');
const observer = new MutationObserver((records) => console.log('callback', records[0].attributeName));
observer.observe(note, { attributes: true });
note.title = 'taken';
note.lang = 'en';
console.log('taken', observer.takeRecords().length);
setTimeout(() => {
  note.dir = 'ltr';
  observer.disconnect();
  console.log('after disconnect', observer.takeRecords().length);
  observer.observe(note, { attributes: true });
  note.hidden = true;
}, 0);
// expect: taken 2
// expect: after disconnect 0
// expect: callback hidden
