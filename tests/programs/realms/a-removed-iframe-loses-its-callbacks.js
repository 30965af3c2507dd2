// host: browser
// Its promise jobs still run.
const frame = document.body.appendChild(document.createElement('iframe'));
const other = frame.contentWindow;
other.log = console.log;
const sayInside = other.eval('(text) => () => log(text)');
other.setTimeout(() => console.log('its timer'));
other.requestAnimationFrame(() => console.log('its frame callback'));
setTimeout(sayInside('its function, on the page’s timer'));
queueMicrotask(sayInside('its function, as a microtask'));
Promise.resolve().then(sayInside('its function, as a promise job'));
other.onpagehide = () => console.log('pagehide');
frame.remove();
console.log(other.closed, other.parent, frame.contentWindow, frames.length);
console.log(other.setTimeout(() => console.log('too late')));
sayInside('its function, called')();
document.body.append(frame);
console.log(frame.contentWindow === other);
// expect: pagehide
// expect: true null null 0
// expect: 0
// expect: its function, called
// expect: false
// expect: its function, as a promise job
