// host: browser
// Every name of the real window behaves as if it had been there from the start.
var mine = 1;
var innerWidth;
console.log(typeof notAGlobal, 'indexedDB' in window, typeof WebSocket, onclick);
console.log(delete window.Map, typeof Map, Object.keys(window).at(-1));
// expect: undefined true function null
// expect: true undefined mine
