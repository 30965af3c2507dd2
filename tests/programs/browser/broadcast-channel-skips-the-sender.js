// host: browser
const sender = new BroadcastChannel('news');
const listener = new BroadcastChannel('news');
const stranger = new BroadcastChannel('sport');
const closed = new BroadcastChannel('news');
sender.onmessage = (event) => console.log('sender got', event.data);
listener.onmessage = (event) => console.log('listener got', event.data);
stranger.onmessage = (event) => console.log('stranger got', event.data);
closed.onmessage = (event) => console.log('closed got', event.data);
sender.postMessage('first');
sender.postMessage('second');
closed.close();
try {
  closed.postMessage('third');
} catch (error) {
  console.log(error.name);
}
// expect: InvalidStateError
// expect: listener got first
// expect: listener got second
