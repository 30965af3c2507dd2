// host: node
(function () { console.log(this); })();
// expect: <ref *1> Object [global] {
// expect:   global: [Circular *1],
// expect:   clearImmediate: [Function: clearImmediate],
// expect:   setImmediate: [Function: setImmediate] {
// expect:     Symbol(nodejs.util.promisify.custom): [Getter]
// expect:   },
// expect:   clearInterval: [Function: clearInterval],
// expect:   clearTimeout: [Function: clearTimeout],
// expect:   setInterval: [Function: setInterval],
// expect:   setTimeout: [Function: setTimeout] {
// expect:     Symbol(nodejs.util.promisify.custom): [Getter]
// expect:   },
// expect:   queueMicrotask: [Function: queueMicrotask],
// expect:   structuredClone: [Function: structuredClone],
// expect:   atob: [Function: atob],
// expect:   btoa: [Function: btoa],
// expect:   performance: [Getter/Setter],
// expect:   fetch: [Function: fetch],
// expect:   crypto: [Getter],
// expect:   navigator: [Getter]
// expect: }
