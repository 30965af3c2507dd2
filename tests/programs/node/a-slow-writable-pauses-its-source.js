// host: node
const { Readable, Writable } = require('node:stream');
const source = Readable.from(['a', 'b']);
const sink = new Writable({
  highWaterMark: 1,
  write(chunk, encoding, done) {
    console.log('write', chunk, encoding);
    setImmediate(done);
  },
});
for (const type of ['pause', 'end', 'close']) source.on(type, () => console.log('source', type));
for (const type of ['drain', 'finish', 'close']) sink.on(type, () => console.log('sink', type));
source.pipe(sink);
// expect: write <Buffer 61> buffer
// expect: source pause
// expect: sink drain
// expect: write <Buffer 62> buffer
// expect: source pause
// expect: source end
// expect: source close
// expect: sink finish
// expect: sink close
