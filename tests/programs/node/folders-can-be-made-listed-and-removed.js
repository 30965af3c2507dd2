// host: node
// module: true
import fs from 'node:fs/promises';
console.log(await fs.mkdir('a/b', { recursive: true }));
await fs.writeFile('a/b/one.txt', 'one');
await fs.copyFile('a/b/one.txt', 'a/two.txt');
await fs.rename('a/b', 'a/c');
console.log((await fs.readdir('a', { recursive: true })).sort());
console.log((await fs.readdir('a', { withFileTypes: true })).map((entry) => [entry.name, entry.isFile()]));
console.log(await fs.readFile(new URL('a/c/one.txt', import.meta.url), 'hex'));
await fs.rm('a', { recursive: true });
console.log(await fs.readdir('.'));
// expect: a
// expect: [ 'c', 'c/one.txt', 'two.txt' ]
// expect: [ [ 'c', false ], [ 'two.txt', true ] ]
// expect: 6f6e65
// expect: [ 'main.mjs' ]
