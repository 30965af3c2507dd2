// host: browser
const other = document.body.appendChild(document.createElement('iframe')).contentWindow;
const describe = (where, { data, source, origin }) =>
  console.log(where, data[0], data instanceof Array, source === window, origin === location.origin);
onmessage = (event) => describe('page got', event);
other.onmessage = (event) => {
  describe('iframe got', event);
  for (const port of event.ports) port.onmessage = ({ data }) => console.log('its port got', data instanceof Array);
};
other.postMessage(['from the page']);
other.postMessage(['for another origin'], 'https://example.com');
other.eval('postMessage(["from itself"]); parent.postMessage(["from the iframe"], "*")');
const { port1, port2 } = new MessageChannel();
other.postMessage(['with a port'], '*', [port2]);
port1.postMessage([]);
// expect: iframe got from the page false true true
// expect: iframe got from itself false false true
// expect: page got from the iframe true false true
// expect: iframe got with a port false true true
// expect: its port got false
