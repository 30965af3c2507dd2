// host: node
function spin(ms) {
  const start = Date.now();
  while (Date.now() - start < ms);
}
setTimeout(() => console.log('50 ms list, due at 50'), 50);
setTimeout(() => console.log('80 ms list, due at 80'), 80);
spin(70);
setTimeout(() => console.log('50 ms list, due at 120'), 50);
spin(70);
console.log('all three are overdue');
// expect: all three are overdue
// expect: 50 ms list, due at 50
// expect: 50 ms list, due at 120
// expect: 80 ms list, due at 80
