// The callbacks run after both loops have ended.
for (var i = 0; i < 3; i++) {
  setTimeout(() => console.log('var', i), 100);
}

for (let j = 0; j < 3; j++) {
  setTimeout(() => console.log('let', j), 200);
}
