// host: node
// file note.txt: milk
const fs = require('node:fs/promises');
async function main() {
  const text = await fs.readFile('note.txt', 'utf8');
  setTimeout(() => console.log('timeout'), 0);
  setImmediate(() => console.log('immediate'));
  process.nextTick(() => console.log('tick'));
  Promise.resolve().then(() => console.log('promise'));
  console.log('read', text);
}
main();
// expect: read milk
// expect: promise
// expect: tick
// expect: immediate
// expect: timeout
