// host: node
// A subclass of Worker, promises around its events, and files that all threads see.
const { Worker, isMainThread, parentPort, workerData, threadId, MessageChannel, receiveMessageOnPort } = require('node:worker_threads');

const fs = require('node:fs');
if (isMainThread) {
  class Helper extends Worker {
    ask(question) {
      this.postMessage(question);
      return new Promise((resolve, reject) => this.once('message', resolve).once('error', reject));
    }
  }
  process.env.GREETING = 'hello';
  const pool = [new Helper(__filename), new Helper(__filename, { env: { GREETING: 'hi' } })];
  Promise.all(pool.map((helper, index) => helper.ask({ name: `out${index}.txt`, bytes: Buffer.from('ab') }))).then(async (answers) => {
    console.log(answers, fs.readFileSync('out1.txt', 'utf8'));
    console.log(await Promise.all(pool.map((helper) => helper.terminate())));
  });
} else {
  parentPort.onmessage = async ({ data }) => {
    await fs.promises.writeFile(data.name, process.env.GREETING);
    parentPort.postMessage([threadId, process.env.GREETING, data.bytes]);
  };
}
// expect: [
// expect:   [ 1, 'hello', Uint8Array(2) [ 97, 98 ] ],
// expect:   [ 2, 'hi', Uint8Array(2) [ 97, 98 ] ]
// expect: ] hi
// expect: [ 1, 1 ]
