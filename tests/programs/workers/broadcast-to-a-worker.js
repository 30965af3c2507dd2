// host: browser
// file listener.js: const channel = new BroadcastChannel('news');
// file listener.js: channel.onmessage = ({ data }) => channel.postMessage(data.get(1).toISOString());
// file listener.js: channel.postMessage('ready');
// A broadcast reaches the channels of that name in other threads.
const channel = new BroadcastChannel('news');
channel.onmessage = ({ data }) => {
  console.log('page got', data);
  if (data === 'ready') channel.postMessage(new Map([[1, new Date(0)]]));
};
new Worker('listener.js');
// expect: page got ready
// expect: page got 1970-01-01T00:00:00.000Z
