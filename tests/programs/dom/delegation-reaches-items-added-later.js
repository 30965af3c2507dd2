// host: browser
// html: <ul id="list"><li data-id="1"><b>Tea</b></li></ul>
// input: click li:nth-child(2) b
// input: click li:first-child b
const list = document.querySelector('#list');
for (const item of list.querySelectorAll('li')) {
  item.addEventListener('click', () => console.log('direct listener', item.dataset.id));
}
list.addEventListener('click', function (event) {
  const item = event.target.closest('li[data-id]');
  console.log('delegated', item.dataset.id, event.target.tagName, event.target.matches('li'), this.id);
});
list.insertAdjacentHTML('beforeend', '<li data-id="2"><b>Jam</b></li>');
// expect: delegated 2 B false list
// expect: direct listener 1
// expect: delegated 1 B false list
