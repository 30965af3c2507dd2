// Strings: building, splitting, searching, character codes and regular expressions.
const words = 'the quick brown fox jumps over a lazy dog while nine wizards box'.split(' ');
let text = '';
for (let i = 0; i < 60000; i++) text += words[(i * i + 3 * i) % words.length] + (i % 12 === 11 ? '.\n' : ' ');

function caesar(line, shift) {
  let result = '';
  for (let i = 0; i < line.length; i++) {
    const code = line.charCodeAt(i);
    result += code >= 97 && code <= 122 ? String.fromCharCode(((code - 97 + shift) % 26) + 97) : line[i];
  }
  return result;
}
const capitalize = (word) => word.charAt(0).toUpperCase() + word.slice(1);
const reverse = (word) => word.split('').reverse().join('');

let total = 0;
text.split('\n').forEach((line, number) => {
  const title = line.trim().split(' ').map(capitalize).join(' ');
  const label = `${String(number).padStart(5, '0')}: ${title} (${line.length})`;
  total += label.length + caesar(line, 13).indexOf('q') + reverse(line).lastIndexOf('o');
  if (label.includes('Fox') || label.endsWith('0)')) total += line.replace(/[aeiou]/g, '').length;
});
console.log(total, text.match(/\b\w{5}\b/g).length);
