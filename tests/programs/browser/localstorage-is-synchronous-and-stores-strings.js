// host: browser
addEventListener('storage', () => console.log('not fired in the writing window'));
localStorage.setItem('count', 1);
localStorage.user = { name: 'Ada' };
console.log(localStorage.getItem('count') + 1, localStorage.getItem('user'));
console.log(localStorage.getItem('absent'), localStorage.absent, localStorage.length);
localStorage.removeItem('user');
console.log(localStorage.key(0), sessionStorage.getItem('count'));
setTimeout(() => console.log('done'), 50);
// expect: 11 [object Object]
// expect: null undefined 2
// expect: count null
// expect: done
