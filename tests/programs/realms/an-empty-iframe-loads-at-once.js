// host: browser
// html: <iframe name="first" onload="console.log('from the markup')"></iframe>
const frame = document.createElement('iframe');
console.log(frame.contentWindow);
frame.onload = () => console.log('load', frame.contentDocument.readyState);
document.body.append(frame);
const other = frame.contentWindow;
console.log(other.location.href, other.document.documentElement.outerHTML, other.document.doctype);
console.log(frames.length, frames[1] === other, first === frames[0], other.length);
console.log(other.parent === window, other.top === window, other.frameElement === frame);
console.log(new other.Array() instanceof Array, other.document.body instanceof HTMLElement);
console.log(setTimeout(() => {}), setTimeout(() => {}), other.setTimeout(() => {}));
localStorage.shared = 'yes';
console.log(other.localStorage.shared, other.localStorage === localStorage);

const moved = other.document.body.appendChild(document.createElement('p'));
other.addEventListener('click', () => console.log('bubbles to the iframe’s window'));
addEventListener('click', () => console.log('not to this one'));
moved.click();
moved.remove();
console.log(moved.ownerDocument === other.document, moved instanceof HTMLElement);

other.requestAnimationFrame(() => console.log('the iframe’s frame callback'));
requestAnimationFrame(() => console.log('the page’s frame callback'));
// expect: from the markup
// expect: null
// expect: load complete
// expect: about:blank <html><head></head><body></body></html> null
// expect: 2 true true 0
// expect: true true true
// expect: false false
// expect: 1 2 1
// expect: yes false
// expect: bubbles to the iframe’s window
// expect: true true
// expect: the page’s frame callback
// expect: the iframe’s frame callback
