// host: browser
// html: <ul id="list"><li class="todo">a</li><li class="todo">b</li><li class="todo">c</li><li class="todo">d</li></ul>
const snapshot = document.querySelectorAll('#list > .todo');
const live = document.getElementsByClassName('todo');
for (let i = 0; i < live.length; i++) live[i].classList.replace('todo', 'done');
console.log(snapshot.length, live.length);
console.log([...live].map((item) => item.textContent).join());
console.log(Array.isArray(snapshot), typeof snapshot.forEach, typeof snapshot.map, typeof live.forEach);
console.log(document.querySelector('.absent'), document.querySelectorAll('.absent').length);
// expect: 4 2
// expect: b,d
// expect: false function undefined undefined
// expect: null 0
