// host: browser
// html: <div id="card"><button id="like">Like</button></div>
// input: click #like
const card = document.querySelector('#card');
const like = document.querySelector('#like');
let hits = 0;
new MutationObserver((records) => console.log('observer', records.length)).observe(card, { attributes: true });
function count(event) {
  const id = event.currentTarget.id;
  console.log('listener', id);
  card.dataset.hits = ++hits;
  queueMicrotask(() => console.log('microtask', id));
}
like.addEventListener('click', count);
card.addEventListener('click', count);
like.click();
console.log('now a real click');
// expect: listener like
// expect: listener card
// expect: now a real click
// expect: observer 2
// expect: microtask like
// expect: microtask card
// expect: listener like
// expect: observer 1
// expect: microtask like
// expect: listener card
// expect: observer 1
// expect: microtask card
