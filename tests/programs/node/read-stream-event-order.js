// host: node
// file note.txt: abcdefghij
const fs = require('node:fs');
const stream = fs.createReadStream('note.txt', { encoding: 'utf8', highWaterMark: 4 });
for (const name of ['close', 'end', 'ready', 'open']) stream.on(name, () => console.log(name));
stream.on('data', (chunk) => console.log('data', chunk));
console.log('script end');
// expect: script end
// expect: open
// expect: ready
// expect: data abcd
// expect: data efgh
// expect: data ij
// expect: end
// expect: close
