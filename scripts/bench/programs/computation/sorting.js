// Sorting: the builtin with comparators, and merge sort and quicksort written out.
let seed = 1;
const random = () => (seed = (seed * 16807) % 2147483647);
const numbers = Array.from({ length: 40000 }, () => random() % 100000);

function mergeSort(items) {
  if (items.length < 2) return items;
  const left = mergeSort(items.slice(0, items.length >> 1));
  const right = mergeSort(items.slice(items.length >> 1));
  const merged = [];
  let i = 0;
  let j = 0;
  while (i < left.length && j < right.length) merged.push(left[i] <= right[j] ? left[i++] : right[j++]);
  return merged.concat(left.slice(i), right.slice(j));
}
function quickSort(items, low = 0, high = items.length - 1) {
  if (low >= high) return items;
  let edge = low;
  for (let i = low; i <= high; i++) {
    if (items[i] > items[high]) continue;
    [items[i], items[edge]] = [items[edge], items[i]];
    edge++;
  }
  quickSort(items, low, edge - 2);
  return quickSort(items, edge, high);
}

const records = numbers.map((score, id) => ({ id, score, name: `n${score % 977}` }));
records.sort((a, b) => (a.name < b.name ? -1 : a.name > b.name ? 1 : b.score - a.score));
console.log([...numbers].sort((a, b) => a - b)[777], mergeSort(numbers)[777], quickSort([...numbers])[777]);
console.log(records[777].score, numbers.slice(0, 10000).sort()[777]);
