// host: browser
// html: <p id="box"></p><p id="twin"></p><p id="twin"></p>
var name = 5, top = 1, length = 7, history = 3, innerWidth = 2;
let print = 'mine';
function open() { return 'mine'; }
console.log(typeof name, typeof top, length, typeof history, innerWidth, print, open());
console.log(box.tagName, twin.length, 'box' in window, window.hasOwnProperty('box'));
console.log(typeof WebSocket, typeof indexedDB, typeof process, 'serviceWorker' in navigator);
// expect: string object 7 object 2 mine mine
// expect: P 2 true false
// expect: function object undefined true
