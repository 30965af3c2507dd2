// host: node
// file note.txt: milk
const fs = require('node:fs');
process.nextTick(() => console.log('tick'));
fs.readFile('note.txt', (err, data) => console.log('async', Buffer.isBuffer(data), `${data}`));
console.log(fs.readFileSync('note.txt'));
console.log(fs.readFileSync('note.txt', 'utf8'), fs.existsSync('other.txt'));
// expect: <Buffer 6d 69 6c 6b>
// expect: milk false
// expect: tick
// expect: async true milk
