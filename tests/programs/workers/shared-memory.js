// host: node
// Threads see one SharedArrayBuffer, and can wait for each other.
const { Worker, isMainThread, parentPort, workerData, threadId } = require('node:worker_threads');

const [COUNT, GO] = [0, 1];
if (isMainThread) {
  const cells = new Int32Array(new SharedArrayBuffer(8));
  console.log(cells.buffer, cells.buffer instanceof ArrayBuffer, cells.buffer.slice(4).byteLength);
  console.log(Atomics.wait(cells, GO, 1), Atomics.wait(cells, GO, 0, 5), Atomics.notify(cells, GO));
  const exits = [1, 2].map(() => new Promise((resolve) => new Worker(__filename, { workerData: cells }).on('exit', resolve)));
  setTimeout(() => {
    console.log('before', Atomics.load(cells, COUNT));
    console.log(Atomics.compareExchange(cells, GO, 0, 1), Atomics.notify(cells, GO));
  }, 900);
  Promise.all(exits).then(() => console.log('after', cells[COUNT], Atomics.exchange(cells, COUNT, 6), Atomics.and(cells, COUNT, 3), Atomics.or(cells, COUNT, 8), Atomics.xor(cells, COUNT, 1), Atomics.sub(cells, COUNT, 20), Atomics.store(cells, GO, 2.5), cells));
  for (const bad of [() => Atomics.add([], 0, 1), () => Atomics.load(cells, 2), () => Atomics.wait(new Int32Array(1), 0, 0), () => Atomics.wait(new Uint8Array(cells.buffer), 0, 0), () => Atomics.load(new Float32Array(1), 0), () => structuredClone(1, { transfer: [cells.buffer] })]) {
    try {
      bad();
    } catch (error) {
      console.log(error.name, error.message);
    }
  }
} else {
  Atomics.wait(workerData, GO, 0);
  for (let turn = 0; turn < 100; turn++) Atomics.add(workerData, COUNT, 1);
}
// expect: SharedArrayBuffer {
// expect:   [Uint8Contents]: <00 00 00 00 00 00 00 00>,
// expect:   [byteLength]: 8
// expect: } false 4
// expect: not-equal timed-out 0
// expect: TypeError [object Array] is not an integer typed array.
// expect: RangeError Invalid atomic access index
// expect: TypeError [object Int32Array] is not a shared typed array.
// expect: TypeError [object Uint8Array] is not an int32 or BigInt64 typed array.
// expect: TypeError [object Float32Array] is not an integer typed array.
// expect: DataCloneError Found invalid value in transferList.
// expect: before 0
// expect: 0 2
// expect: after 200 200 6 2 10 11 2 Int32Array(2) [ -9, 2 ]
