// What the browser host tells the playground: pictures of the page, requests, notes, and refusals.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { load } from 'loopscope';

const engine = await load();

const textOf = (node) => (typeof node === 'string' ? node : (node?.children.map(textOf).join('') ?? null));
const stepsOf = (run) => Array.from({ length: run.stepCount }, (_, step) => run.at(step));
const printed = (run, kind = 'log') => run.output.filter((entry) => entry.kind === kind).map(({ text }) => text);

test('a change shows only from the next paint on', () => {
  const source = `setTimeout(() => { out.textContent = 'new'; console.log('changed'); }, 100);
    setTimeout(() => console.log('later'), 200);`;
  const run = engine.run(source, { html: '<p id="out">old</p>' });
  const pictures = [0, ...run.output.map(({ step }) => step)].map((step) => textOf(run.page(step)));
  assert.deepEqual(pictures, [null, 'old', 'new']);
});

test('every one of many paints can be looked at again', () => {
  const source = `let count = 0;
    (function frame() { console.log(count); out.textContent = '#'.repeat(count % 7) + ++count;
      if (count < 400) requestAnimationFrame(frame); })();`;
  const run = engine.run(source, { html: '<h1>Frames</h1><p id="out"></p><hr>' });
  for (const { step, text } of run.output.slice(2)) {
    assert.equal(textOf(run.page(step)), `Frames${'#'.repeat((text - 1) % 7)}${text}`);
  }
});

test('a picture has the state of controls, and the style sheets after the children', () => {
  const source = `<style>p { color: red }</style><input id="a"><script>a.value = 'typed'</script>`;
  const run = engine.run(source);
  assert.deepEqual(run.page(run.stepCount - 1).children, [
    { tag: 'input', value: 'typed', attributes: [['id', 'a']], children: [] },
    { tag: 'script', attributes: [], children: [] },
    { tag: 'style', attributes: [], children: ['p { color: red }'] },
  ]);
});

test('an input that is added after a step leaves all steps up to it as they were', () => {
  const source = `go.onclick = () => console.log('click');
    setTimeout(() => { go.textContent = 'Now'; requestIdleCallback(() => {}); }, 30);
    fetch('note.txt').then(() => requestAnimationFrame(() => {}));`;
  const html = '<button id="go">Go</button>';
  const steps = stepsOf(engine.run(source, { html })).slice(0, -1);
  for (const [index, { time }] of steps.entries()) {
    const inputs = [{ type: 'click', target: 'body > :nth-child(1)', time: time + 0.002 }];
    const run = engine.run(source, { html, inputs });
    assert.deepEqual(stepsOf(run).slice(0, index + 1), steps.slice(0, index + 1));
    assert.deepEqual(printed(run), ['click']);
  }
});

test('the trace says how long a busy thread kept a frame and an input waiting', () => {
  const source = `requestAnimationFrame(() => {}); const start = Date.now(); while (Date.now() - start < 300);`;
  const run = engine.run(source, { inputs: [{ type: 'click', target: 'body', time: 100 }] });
  const captions = stepsOf(run)
    .filter(({ kind }) => kind === 'event')
    .map(({ caption }) => caption);
  assert.match(captions.join('\n'), /input had to wait 200 ms[^]*frame is 292 ms late/);
});

test('a timer waits until the loop finds it due, and only then is queued', () => {
  const source = `setTimeout(() => console.log('timer'), 5);
    const start = Date.now(); while (Date.now() - start < 20); console.log('overdue');`;
  const run = engine.run(source);
  const { waiting, queues } = run.at(run.output[0].step);
  assert.deepEqual([waiting.map(({ list }) => list), queues.timer], [['timers'], []]);
  assert.ok(stepsOf(run).some((step) => step.queues.timer.length === 1));
});

for (const host of ['browser', 'node']) {
  test(`a public URL gets a placeholder in ${host}, which its entry in the requests can replace`, () => {
    const source = `fetch('https://example.com/users?page=1').then((r) => r.json()).then((list) => console.log(list.length))`;
    const first = engine.run(source, { host });
    const [{ url, placeholder }] = first.requests;
    assert.deepEqual([placeholder, printed(first), printed(first, 'note').length], [true, ['1'], 1]);
    const second = engine.run(source, { host, files: { [url]: { body: '[1, 2, 3]', delay: 700 } } });
    assert.deepEqual(second.requests, [{ url, status: 200, delay: 700, body: '[1, 2, 3]', placeholder: false }]);
    assert.deepEqual(
      second.output.map(({ text, time }) => [text, Math.round(time / 100)]),
      [['3', 7]],
    );
  });
}

test('an error after a placeholder reply is followed by a note', () => {
  const run = engine.run(`fetch('https://example.com/me').then((r) => r.json()).then((me) => me.address.city)`);
  assert.deepEqual(
    run.output.map(({ kind }) => kind),
    ['note', 'uncaught', 'note'],
  );
});

test('a refusal in a pasted page has the line that it has there', () => {
  const { diagnosis } = engine.run('<p>Text</p>\n<script>\n\nnew WebSocket(location);\n</script>');
  assert.deepEqual([diagnosis.file, diagnosis.line], ['main.js', 4]);
});

for (const [feature, statement] of Object.entries({
  offsetWidth: 'document.body.offsetWidth',
  getComputedStyle: 'getComputedStyle(document.body)',
  WebSocket: 'new WebSocket("ws://localhost")',
  iframe: 'document.body.innerHTML = "<iframe src=https://example.com/>"',
  ':hover': 'document.querySelector("p:hover")',
  transitionend: 'document.body.ontransitionend = () => {}',
  'Reading back': 'document.body.style.transition = "all 1s"; document.body.style.cssText',
  'Leaving the page': 'location.href = "/other"',
})) {
  test(`${feature} is refused by name, even inside try`, () => {
    const { outcome, diagnosis } = engine.run(`\ntry { ${statement} } catch {}`);
    assert.deepEqual([outcome, diagnosis.line], ['unsupported', 2]);
    assert.ok(diagnosis.message.includes(feature), diagnosis.message);
  });
}

test('a very deep tree is built, searched, copied, written and painted', () => {
  const source = `let node = document.createElement('b');
    for (let depth = 0; depth < 20000; depth++) { const outer = document.createElement('i'); outer.append(node); node = outer; }
    document.body.append(node.cloneNode(true));
    document.querySelector('b').click();
    const markup = document.body.innerHTML;
    node.innerHTML = markup.slice(0, 6000);
    console.log(markup.length, node.querySelectorAll('i').length);`;
  const run = engine.run(source);
  assert.deepEqual(printed(run), ['140007 2000']);
  assert.equal(run.page(run.stepCount - 1).children[0].tag, 'i');
});

for (const [name, source] of Object.entries({
  frames: '(function frame() { document.body.append("x"); requestAnimationFrame(frame); })()',
  messages: 'onmessage = () => postMessage(0); postMessage(0)',
  'idle callbacks': '(function idle() { requestIdleCallback(idle); })()',
  'slow interval ticks': 'setInterval(() => {}, 2 ** 31 - 1)',
})) {
  test(`endless ${name} reach a limit`, () => {
    const { outcome, diagnosis } = engine.run(source, { limits: { work: 5e6 } });
    assert.deepEqual([outcome, diagnosis.cause], ['limit', 'endless-tasks']);
  });
}

test('a loop that spends its time in natives does not hold on to their garbage', () => {
  const run = engine.run('for (;;) new AbortController().abort();', { limits: { memory: 8e6, work: 4e7 } });
  assert.equal(run.diagnosis.limit, 'work');
});
