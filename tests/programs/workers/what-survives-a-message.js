// host: browser
// file echo.js: onmessage = ({ data }) => postMessage(data);
// A message keeps cycles and builtin types, but not prototypes or functions.
class Point { x = 1; get y() { return 2; } }
const cycle = { point: new Point(), pattern: /a/gi, error: new RangeError('far', { cause: 1 }), big: 2n ** 70n, text: 'é😀', blob: new Blob(['abc']) };
cycle.self = cycle;
const bytes = new Uint16Array([1, 2, 3]);
cycle.views = [bytes.subarray(1), new DataView(bytes.buffer), , new Set([cycle]), new String('s')];
const worker = new Worker('echo.js');
worker.onmessage = ({ data }) => {
  console.log(data.self === data, data.point instanceof Point, data.point.x, data.point.y, String(data.pattern), String(data.big), data.text, data.blob.size);
  console.log(data.error instanceof RangeError, data.error.cause, data.views[0].buffer === data.views[1].buffer, data.views[0].join(), 2 in data.views, data.views[3].has(data), typeof data.views[4]);
};
worker.postMessage(cycle);
// expect: true false 1 undefined /a/gi 1180591620717411303424 é😀 3
// expect: true 1 true 2,3 false true object
