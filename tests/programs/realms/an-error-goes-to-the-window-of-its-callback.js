// host: browser
const other = document.body.appendChild(document.createElement('iframe')).contentWindow;
for (const [name, target] of Object.entries({ page: window, iframe: other })) {
  for (const type of ['error', 'unhandledrejection']) {
    target.addEventListener(type, (event) => {
      console.log(name, type, event.error ?? event.reason);
      event.preventDefault();
    });
  }
}
const failInside = other.eval('(reason) => () => { throw reason; }');
const fail = (reason) => () => {
  throw reason;
};
queueMicrotask(failInside('a microtask'));
other.setTimeout(fail('the page’s function'));
setTimeout(failInside('the iframe’s function'));
setTimeout(() => failInside('called by the page')());
other.Promise.reject('its promise');
// expect: iframe error a microtask
// expect: page error the page’s function
// expect: iframe error the iframe’s function
// expect: page error called by the page
// expect: iframe unhandledrejection its promise
