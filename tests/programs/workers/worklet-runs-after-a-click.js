// host: browser
// html: <button>Start</button>
// input: click button
// file count.js: let count = 0;
// file count.js: registerProcessor('count', class extends AudioWorkletProcessor {
// file count.js:   process(inputs, outputs, parameters) {
// file count.js:     this.port.postMessage([++count, JSON.stringify([inputs, parameters]), outputs.length, outputs[0].length, outputs[0][0].length, sampleRate].join(' '));
// file count.js:     return count < 3;
// file count.js:   }
// file count.js: });
// After a click the context runs, and calls `process` for each block until that returns false.
document.querySelector('button').onclick = async () => {
  const context = new AudioContext({ sampleRate: 48000 });
  console.log(context.state, context.sampleRate);
  await context.audioWorklet.addModule('count.js');
  const node = new AudioWorkletNode(context, 'count');
  node.port.onmessage = async ({ data }) => {
    console.log(data, context.state);
    if (!data.startsWith('3')) return;
    context.onstatechange = () => console.log('statechange', context.state);
    const closing = context.close();
    console.log(context.state);
    Promise.resolve().then(() => {}).then(() => console.log('microtasks'));
    await closing;
    console.log(context.state);
  };
  node.connect(context.destination);
};
// expect: running 48000
// expect: 1 [[[]],{}] 1 1 128 48000 running
// expect: 2 [[[]],{}] 1 1 128 48000 running
// expect: 3 [[[]],{}] 1 1 128 48000 running
// expect: closed
// expect: closed
// expect: microtasks
// expect: statechange closed
