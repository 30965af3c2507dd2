// host: node
// module: true
// file in.txt: héllo wörld
import fs from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { Transform } from 'node:stream';
for await (const text of fs.createReadStream('in.txt', { encoding: 'utf8', highWaterMark: 2, end: 4 })) console.log(text);
const shout = new Transform({ transform: (chunk, _, done) => done(null, `${chunk}`.toUpperCase()) });
await pipeline(fs.createReadStream('in.txt'), shout, fs.createWriteStream('out.txt'));
console.log(fs.readFileSync('out.txt', 'utf8'));
await pipeline(fs.createReadStream('missing.txt'), fs.createWriteStream('out.txt')).catch(({ code }) => console.log(code));
// expect: h
// expect: él
// expect: l
// expect: HÉLLO WÖRLD
// expect: ENOENT
