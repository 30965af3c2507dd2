// host: node
const fs = require('node:fs');
fs.writeFile('log.txt', 'café', (err) => {
  console.log('written', err);
  fs.appendFile('log.txt', '!', () => {
    fs.stat('log.txt', (err, stats) => {
      console.log('bytes', stats.size, stats.isFile(), stats.isDirectory());
      console.log('characters', fs.readFileSync('log.txt', 'utf8').length);
    });
  });
});
console.log('write requested');
// expect: write requested
// expect: written null
// expect: bytes 6 true false
// expect: characters 5
