// host: node
// file notes/a.txt: milk
const fs = require('node:fs');
const attempts = [
  () => fs.readFileSync('missing.txt'),
  () => fs.readFileSync('notes'),
  () => fs.writeFileSync('notes/a.txt/b', ''),
  () => fs.writeFileSync('notes/a.txt', '', { flag: 'wx' }),
  () => fs.writeFileSync('b.txt', 5),
  () => fs.rmdirSync('notes'),
  () => fs.renameSync('missing.txt', 'b.txt'),
  () => fs.readFile('notes/a.txt', 'utf8'),
];
for (const attempt of attempts) {
  try { attempt(); } catch (error) { console.log(error.code, error.message); }
}
fs.readFile('missing.txt', console.log);
// expect: ENOENT ENOENT: no such file or directory, open 'missing.txt'
// expect: EISDIR EISDIR: illegal operation on a directory, read
// expect: ENOTDIR ENOTDIR: not a directory, open 'notes/a.txt/b'
// expect: EEXIST EEXIST: file already exists, open 'notes/a.txt'
// expect: ERR_INVALID_ARG_TYPE The "data" argument must be of type string or an instance of Buffer, TypedArray, or DataView. Received type number (5)
// expect: ENOTEMPTY ENOTEMPTY: directory not empty, rmdir 'notes'
// expect: ENOENT ENOENT: no such file or directory, rename 'missing.txt' -> 'b.txt'
// expect: ERR_INVALID_ARG_TYPE The "cb" argument must be of type function. Received type string ('utf8')
// expect: [Error: ENOENT: no such file or directory, open 'missing.txt'] {
// expect:   errno: -2,
// expect:   code: 'ENOENT',
// expect:   syscall: 'open',
// expect:   path: 'missing.txt'
// expect: }
