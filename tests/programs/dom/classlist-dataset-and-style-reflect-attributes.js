// host: browser
const tile = document.createElement('div');
tile.classList.add('wide', 'dark', 'wide');
console.log(tile.classList.toggle('dark'), tile.classList.toggle('wide', true), tile.className);
tile.dataset.itemCount = 2;
console.log(tile.dataset.itemCount + 1, tile.dataset.absent, tile.getAttribute('absent'));
tile.style.backgroundColor = 'red';
tile.style.width = 100;
tile.style.height = '20px';
console.log(tile.style.width === '');
console.log(tile.outerHTML);
// expect: false true wide
// expect: 21 undefined null
// expect: true
// expect: <div class="wide" data-item-count="2" style="background-color: red; height: 20px;"></div>
