// host: browser
// html: <ul id="list"></ul>
const list = document.querySelector('#list');
new MutationObserver((records) => {
  console.log('records:', records.map((record) => record.addedNodes.length).join());
}).observe(list, { childList: true });
const item = () => document.createElement('li');
list.append(item());
list.append(item(), item());
const fragment = document.createDocumentFragment();
fragment.append(item(), item(), item());
list.appendChild(fragment);
console.log('children:', list.children.length, 'left in fragment:', fragment.childNodes.length);
// expect: children: 6 left in fragment: 0
// expect: records: 1,2,3
