// host: browser
// module: true
// file echo.js: registerProcessor('echo', class extends AudioWorkletProcessor {
// file echo.js:   constructor(options) {
// file echo.js:     super();
// file echo.js:     this.port.postMessage(JSON.stringify(options));
// file echo.js:     this.port.postMessage([typeof setTimeout, typeof self, typeof queueMicrotask, typeof performance, typeof currentTime, typeof console, String(globalThis)].join());
// file echo.js:     this.port.onmessage = ({ data }) => Promise.resolve().then(() => this.port.postMessage(data + ' pong'));
// file echo.js:   }
// file echo.js:   process() {
// file echo.js:     this.port.postMessage('process');
// file echo.js:     return false;
// file echo.js:   }
// file echo.js: });
// A worklet has a loop of its own, with microtasks and messages but no timers.
const context = new AudioContext();
console.log(context.state);
try {
  new AudioWorkletNode(context, 'echo');
} catch (error) {
  console.log(error.name, error.message);
}
await context.audioWorklet.addModule('missing.js').catch((error) => console.log(error.name, error.message.replace(location.origin, '')));
console.log(await context.audioWorklet.addModule('echo.js'));
try {
  new AudioWorkletNode(context, 'other');
} catch (error) {
  console.log(error.name, error.message);
}
const node = new AudioWorkletNode(context, 'echo', { processorOptions: { greeting: 'hello' } });
node.port.onmessage = ({ data }) => console.log(data);
node.port.postMessage('ping');
console.log(node.connect(context.destination) === context.destination, node.context === context, context.state);
// expect: suspended
// expect: InvalidStateError Failed to construct 'AudioWorkletNode': AudioWorkletNode cannot be created: AudioWorklet does not have a valid AudioWorkletGlobalScope. Load a script via audioWorklet.addModule() first.
// expect: AbortError Failed to load worklet module script: /missing.js (HTTP status: 404)
// expect: undefined
// expect: InvalidStateError Failed to construct 'AudioWorkletNode': AudioWorkletNode cannot be created: The node name 'other' is not defined in AudioWorkletGlobalScope.
// expect: true true suspended
// expect: {"numberOfInputs":1,"numberOfOutputs":1,"processorOptions":{"greeting":"hello"}}
// expect: undefined,undefined,undefined,undefined,number,object,[object AudioWorkletGlobalScope]
// expect: ping pong
