// host: browser
// html: <p id="note" class="plain"></p>
const note = document.querySelector('#note');
new MutationObserver((records) => {
  for (const record of records) console.log(record.attributeName, 'was', record.oldValue);
}).observe(note, { attributeFilter: ['class', 'data-step'], attributeOldValue: true });
note.classList.add('bold');
note.setAttribute('class', 'plain bold');
note.title = 'filtered out';
note.removeAttribute('data-step');
note.dataset.step = 1;
delete note.dataset.step;
// expect: class was plain
// expect: class was plain bold
// expect: data-step was null
// expect: data-step was 1
