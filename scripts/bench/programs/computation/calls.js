// Recursion: Fibonacci, Takeuchi's function, the towers of Hanoi and eight queens.
function fib(n) {
  return n < 2 ? n : fib(n - 1) + fib(n - 2);
}
function tak(x, y, z) {
  return y >= x ? z : tak(tak(x - 1, y, z), tak(y - 1, z, x), tak(z - 1, x, y));
}
function hanoi(disks, from, to, spare) {
  if (disks === 0) return 0;
  return hanoi(disks - 1, from, spare, to) + 1 + hanoi(disks - 1, spare, to, from);
}
function queens(size, placed = []) {
  if (placed.length === size) return 1;
  let count = 0;
  for (let column = 0; column < size; column++) {
    if (!isSafe(placed, column)) continue;
    placed.push(column);
    count += queens(size, placed);
    placed.pop();
  }
  return count;
}
function isSafe(placed, column) {
  for (let row = 0; row < placed.length; row++) {
    if (placed[row] === column || Math.abs(placed[row] - column) === placed.length - row) return false;
  }
  return true;
}
console.log(fib(29), tak(22, 16, 8), hanoi(18, 'a', 'c', 'b'), queens(8));
