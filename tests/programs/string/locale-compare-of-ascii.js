// host: node
// Letters decide before case, wherever in the text they differ.
const words = ['ab', 'Ab', 'aB', 'Aa', 'a', '', 'a b', 'a-b', 'a10', 'a9', 'a09', 'A9', 'ab\u0001', 'abé', 'ABe'];
for (const options of [undefined, { numeric: true }, { sensitivity: 'base' }]) {
  console.log(JSON.stringify(words.toSorted((a, b) => a.localeCompare(b, 'en', options))));
}
try {
  'a'.localeCompare('b', 'en', { sensitivity: 'loud' });
} catch (error) {
  console.log(String(error));
}
// expect: ["","a","a b","a-b","a09","a10","a9","A9","Aa","ab","ab\u0001","aB","Ab","ABe","abé"]
// expect: ["","a","a b","a-b","a9","a09","A9","a10","Aa","ab","ab\u0001","aB","Ab","ABe","abé"]
// expect: ["","a","a b","a-b","a09","a10","a9","A9","Aa","ab","Ab","aB","ab\u0001","abé","ABe"]
// expect: RangeError: Value loud out of range for String.prototype.localeCompare options property sensitivity
