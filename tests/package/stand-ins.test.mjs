import assert from 'node:assert/strict';
import { test } from 'node:test';
import { load } from 'loopscope';

const engine = await load();

/** Takes every offer, as a reader would, until none is left. */
function mend(source, options) {
  const texts = { 'main.js': source, 'index.html': '', ...options.files };
  const taken = [];
  for (let round = 0; round < 6; round++) {
    const { 'main.js': main, 'index.html': html, ...files } = texts;
    const run = engine.run(main, { ...options, html, files, trace: false });
    if (run.standIns.length === 0) return { taken, run };
    const [{ name, file, offset, text }] = run.standIns;
    const key = file.replace('main.mjs', 'main.js');
    const old = texts[key] ?? '';
    texts[key] = old.slice(0, offset) + text + old.slice(offset);
    taken.push(name);
  }
  return assert.fail(`the offers never end: ${taken}`);
}

const node = { host: 'node' };

for (const [source, missing, output, options = {}] of [
  ["doWork().then(console.log); console.log('first')", ['doWork'], ['first', 'doWork result']],
  ['await sleep(50); console.log(performance.now() >= 50)', ['sleep'], ['true'], node],
  ["setTimeout(later, 5); console.log('now')", ['later'], ['now', 'later']],
  ['getUser(1, (error, user) => console.log(error, user))', ['getUser'], ['null getUser result']],
  ['load(1, (data) => console.log(data))', ['load'], ['load result']],
  ['console.log(await Promise.all([a(), b]))', ['a', 'b'], ["[ 'a result', 'b' ]"], node],
  ['db.users.find().then(console.log)', ['db'], ['find result']],
  ['for (const item of items) console.log(item)', ['items'], ['1', '2', '3']],
  ['count++; console.log(count)', ['count'], ['1']],
  ['class A extends Base {} console.log(new A() instanceof Base)', ['Base'], ['true']],
  ['console.log({ user: user, user() {} }.user.name)', ['user'], ['user']],
  ['console.log({ user }.user)', ['user'], ['user']],
  ["button.onclick = () => console.log('clicked'); button.click()", ['button'], ['clicked']],
  ["bus.on('a', console.log); bus.emit('a', 1)", ['bus'], ['1'], node],
  ["new EventEmitter().on('a', console.log).emit('a', 1)", ['EventEmitter'], ['1'], { ...node, module: true }],
  ["'use strict';\ngo(); console.log((function () { return this; })())", ['go'], ['go', 'undefined']],
  ['\uFEFF// a note\r\ngo()', ['go'], ['go']],
  ['Promise.resolve().then(() => { go(); }).catch((error) => console.log(error.message))', ['go'], ['go']],
  ['<p>é😀</p><script>go()</script>', ['go'], ['go']],
  ["console.log(document.getElementById('saveButton').tagName)", ['#saveButton'], ['BUTTON']],
  ["console.log(document.querySelector('ul.a > li + li[b]').parentNode.tagName)", ['ul.a > li + li[b]'], ['UL']],
  ["console.log(document.getElementsByClassName('a b')[0].tagName)", ['.a b'], ['DIV']],
  ["document.querySelectorAll('p').forEach((p) => console.log(p.tagName))", ['p'], ['P']],
  ["<body><script>console.log(document.querySelector('#a').id)</script>", ['#a'], ['a']],
  ["fs.readFile('a.json', (_, data) => console.log(data?.length > 0 || undefined))", ['fs', 'a.json'], ['true'], node],
  ["const { a, b: c } = require('./m'); a(); console.log(c.x)", ['./m'], ['a', 'x'], node],
  ["import get from 'some-package'; console.log(await get())", ['some-package'], ['get result'], node],
  ["import a, { b as c } from './m.js'; import * as m from './m.js'; a(); c(); m.d()", ['./m.js'], ['a', 'c', 'd']],
  ["require('./a.js')", ['go'], ['go'], { ...node, files: { 'a.js': 'go()' } }],
]) {
  test(`stand-ins mend ${JSON.stringify(source)}`, () => {
    const { taken, run } = mend(source, options);
    assert.deepEqual({ taken, output: run.output.map(({ text }) => text) }, { taken: missing, output });
  });
}

test('nothing is offered where nothing is missing, or the mistake is of another kind', () => {
  for (const source of [
    '{ let hidden; } hidden',
    'early; let early;',
    'process.exit()',
    'console.log(typeof absent)',
    "console.log('the word is not defined')",
    "if (!document.getElementById('a')) console.log('none yet')",
  ]) {
    assert.deepEqual(engine.run(source).standIns, [], source);
  }
});

test('a stand-in says what is missing and where', () => {
  const [{ kind, message }] = engine.run('\nload()').standIns;
  assert.deepEqual([kind, message], ['name', 'Line 2 uses `load`, which the snippet never defines.']);
});
