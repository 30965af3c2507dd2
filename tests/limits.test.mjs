// `npm run limits` measures the same programs under the default limits.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { load } from 'loopscope';
import { endingOf, EXCESSES } from '../scripts/limits/programs.mjs';

const SMALL_LIMITS = { work: 20_000_000, memory: 16 << 20, steps: 100_000 };
const NEXT = 'setTimeout(() => console.log(2)); Promise.resolve(1).then(console.log);';

const engine = await load();

for (const { name, host, source, ending } of EXCESSES) {
  const endings = ending.split(' ');
  test(`${name} ends as ${endings.join(' or ')} (${host}), and harms no other run`, () => {
    const isEndless = endings.includes('work');
    const run = engine.run(source, { host, limits: isEndless ? SMALL_LIMITS : {} });
    run.dispose();
    assert.ok([...endings, ...(isEndless ? ['memory'] : [])].includes(endingOf(run)), run.diagnosis?.message);
    if (!['source', 'syntax-error'].includes(endingOf(run))) assert.equal(run.output[0].text, 'before');

    const next = engine.run(NEXT, { host, trace: false });
    assert.deepEqual(
      next.output.map(({ text }) => text),
      ['1', '2'],
    );
    next.dispose();
  });
}

test('ten thousand runs in one engine do not grow its memory', async (t) => {
  const fresh = await load();
  const files = { 'worker.js': 'postMessage([1n]);', 'a.txt': 'x'.repeat(2000) };
  const programs = [
    ["fetch('a.txt').then((reply) => reply.text()).then((text) => (document.body.innerHTML = text));", 'browser'],
    ["new Worker('worker.js').onmessage = ({ data }) => console.log(data, /a+/.exec('aa'));", 'browser'],
    ['const { port1, port2 } = new MessageChannel(); port1.postMessage(port2, [port2]); null.a;', 'node'],
    ["require('fs').createReadStream('a.txt').on('data', console.log);", 'node'],
    ['let = = 1;', 'node'],
  ];
  function runMany(count) {
    for (let index = 0; index < count; index++) {
      const [source, host] = programs[index % programs.length];
      const run = fresh.run(source, { host, files });
      run.why(run.stepCount - 1);
      run.dispose();
    }
  }
  const grow = t.mock.method(WebAssembly.Memory.prototype, 'grow');
  runMany(100);
  const [{ this: memory }] = grow.mock.calls;
  // The room that is left could hide a small leak, but a long string would then no longer fit.
  const fill = () => fresh.run("'x'.repeat(2 ** 26).at(-1);", { trace: false }).dispose();
  fill();
  const size = memory.buffer.byteLength;
  runMany(10_000);
  fill();
  assert.equal(memory.buffer.byteLength, size);
});
