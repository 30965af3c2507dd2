// host: browser
// A worker can run the text of a Blob, even if its URL is revoked at once.
const blob = new Blob(['onmessage = ({ data }) => ', 'postMessage(data * 2);'], { type: 'Text/JavaScript' });
const url = URL.createObjectURL(blob);
const worker = new Worker(url);
URL.revokeObjectURL(url);
console.log(blob.size, blob.type, url.startsWith('blob:http'));
worker.onmessage = (event) => console.log(event.data, event.origin === '', event.source, event.ports.length, event.target === worker);
worker.postMessage(21);
// expect: 48 text/javascript true
// expect: 42 true null 0 true
