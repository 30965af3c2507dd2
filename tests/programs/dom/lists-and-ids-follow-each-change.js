// host: browser
// Whatever is remembered about ids, live lists and positions, no answer is stale.
let seed = 1;
const below = (count) => (seed = (seed * 48271) % 2147483647) % count;
const pick = (list) => list[below(list.length)];
const root = document.body.appendChild(document.createElement('div'));
const elements = Array.from({ length: 24 }, (_, i) => Object.assign(document.createElement(pick(['p', 'b'])), { title: i }));
const lists = [root.children, root.childNodes, root.getElementsByTagName('p'), root.getElementsByClassName('on')];
const changes = [
  () => root.append(pick(elements)),
  () => root.prepend(pick(elements), 'text'),
  () => pick(elements).remove(),
  () => (pick(elements).id = 'n' + below(30)),
  () => pick(elements).removeAttribute('id'),
  () => pick(elements).classList.toggle('on'),
  () => elements[below(6)].append(elements[6 + below(18)]),
  () => (elements[below(6)].textContent = 'text'),
];
const selectors = [':nth-child(2n)', 'p:nth-of-type(3)', ':nth-last-child(3n)', '.on ~ p', ':has(~ .on ~ b)', '#n1.on'];
for (let round = 0; round < 3; round++) {
  let answers = '';
  for (let step = 0; step < 40; step++) {
    pick(changes)();
    const list = pick(lists);
    answers += [list.length, list[below(list.length + 1)]?.title, list[below(list.length + 1)]?.title, root.childElementCount];
    answers += [document.getElementById('n' + below(30))?.title, root.querySelector('#n' + below(30))?.title];
    answers += [...root.querySelectorAll(pick(selectors))].map(({ title }) => title);
  }
  console.log(answers.length, [...answers].reduce((hash, letter) => (hash * 31 + letter.charCodeAt()) % 1e9, 0));
}
// expect: 326 200770185
// expect: 613 852933467
// expect: 456 616233570
