import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { deflateSync } from 'node:zlib';
import { load } from 'loopscope';
import { LinkError, readLink, writeLink } from 'loopscope/link';
import { runWithTypes } from 'loopscope/typescript';
import { fencesOfPage } from './manual.mjs';
import { workspace } from './workspace.mjs';

const engine = await load();
const STORED = JSON.parse(readFileSync(new URL('../links.json', import.meta.url), 'utf8'));

const packed = (json) => `#v1=${deflateSync(json).toString('base64url')}`;
const linkTo = (value) => packed(JSON.stringify(value));
const refuses = (link, problem, message = /./) =>
  assert.rejects(readLink(link), { name: 'LinkError', problem, message });

function seeded(seed) {
  return (count) => Math.floor(((seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) / 2 ** 32) * count);
}

function randomState(below) {
  const PIECES = ['a', ' ', '\n', '"', '\\', '%', '&', '#', '+', '\0', 'é', '😀', '\ud800', '\ufeff', '</script>'];
  const text = () => Array.from({ length: below(30) }, () => PIECES[below(PIECES.length)]).join('');
  const some = (fields) => Object.fromEntries(Object.entries(fields).filter(() => below(2)));
  const options = some({
    host: 'node',
    module: false,
    typescript: true,
    html: text(),
    files: { [text()]: text(), ['__proto__']: { body: text(), delay: below(99) } },
    inputs: [{ type: 'type', target: text(), text: text() }],
    setup: text(),
    seed: below(2 ** 32),
    limits: { work: below(1e9) },
  });
  const snippet = { source: text(), ...options };
  const questions = [{ kind: 'quiz', snippet, answer: { prediction: [text()] } }];
  return { snippet, ...some({ moment: text(), note: text(), view: { readonly: true }, practice: { questions } }) };
}

for (const { title, link, state, shows } of STORED) {
  test(`a stored link opens: ${title}`, async () => {
    assert.deepEqual(await readLink(link), state);
    if (!shows) return;
    const run = await runWithTypes(engine, state.snippet.source, state.snippet);
    const { step, exact } = run.findMoment(state.moment);
    const { kind, agent, location, counts } = run.at(step);
    const printed = run.output.slice(0, counts.output).map(({ text }) => text);
    assert.deepEqual({ exact, kind, agent, line: location?.line ?? null, printed }, { exact: true, ...shows });
  });
}

test('any state comes back as it went, in a link that chat programs take whole', async () => {
  const below = seeded(1);
  for (let count = 0; count < 200; count++) {
    const state = randomState(below);
    const link = await writeLink(state);
    assert.match(link, /^#v1=[\w-]*[a-z\d]$/i);
    assert.deepEqual(await readLink(`https://example.org/a?b=c${link}).`), state);
  }
});

test('a link that is cut anywhere is refused', async () => {
  const link = await writeLink(randomState(seeded(2)));
  for (let length = '#v1'.length; length < link.length; length++)
    await refuses(link.slice(0, length), 'damaged', /cut/);
});

test('a link with one character changed is refused, or still says the same', async () => {
  const below = seeded(3);
  for (let count = 0; count < 200; count++) {
    const state = randomState(below);
    const link = await writeLink(state);
    const at = 4 + below(link.length - 4);
    const changed = link.slice(0, at) + ['', 'A', '_', '7', 'zz', ' '][below(6)] + link.slice(at + 1);
    const result = await readLink(changed).catch((error) => error);
    if (!(result instanceof LinkError)) assert.deepEqual(result, state);
  }
});

test('a link with a wrong value anywhere is refused, or can be run', async () => {
  const below = seeded(4);
  const WRONG = [null, 0, -1, 1e300, 'x', true, [], [[]], [null], {}, { toString: 1 }];
  let opened = 0;
  for (let count = 0; count < 300; count++) {
    const json = JSON.stringify(randomState(below), (_, value) => (below(15) ? value : WRONG[below(WRONG.length)]));
    const result = await readLink(packed(json)).catch((error) => error);
    if (result instanceof LinkError) continue;
    assert.ok(!(result instanceof Error), result.stack);
    if (result.snippet) engine.run('', result.snippet).dispose();
    opened++;
  }
  assert.ok(opened > 30 && opened < 270, `${opened} opened`);
});

test('a newer version, or an option that would change the run, asks for a newer release', async () => {
  await refuses('#v2=abc', 'newer');
  await refuses(linkTo({ snippet: { source: '', gravity: 1 } }), 'newer', /gravity/);
  await refuses(linkTo({ snippet: { source: '', inputs: [{ type: 'key', key: 'a', held: true }] } }), 'newer', /held/);
  assert.deepEqual(await readLink(linkTo({ snippet: { source: '' }, sticker: 1 })), { snippet: { source: '' } });
});

test('the longest source fits, and one more character does not', async () => {
  const snippet = { source: '語'.repeat(2 ** 20) };
  assert.deepEqual(await readLink(await writeLink({ snippet })), { snippet });
  await refuses(linkTo({ snippet: { source: ' '.repeat(2 ** 20 + 1) } }), 'too-large');
  await assert.rejects(writeLink({ snippet: { source: '', html: ' '.repeat(2 ** 22) } }), { problem: 'too-large' });
});

test('a link that no browser would open is not written', async () => {
  const below = seeded(5);
  const html = Buffer.from(Uint8Array.from({ length: 1_600_000 }, () => below(256))).toString('base64');
  await assert.rejects(writeLink({ snippet: { source: '', html } }), { problem: 'too-large', message: /browser/ });
});

test('a bomb is refused before its end is read', async () => {
  // Its end is missing, so a reader that got there would call it damaged.
  await refuses(packed(Buffer.alloc(2 ** 25, ' ')).slice(0, -20), 'too-large');
});

test('the plain form keeps a plus, and other fragments are not links', async () => {
  const state = { snippet: { source: 'a+b=c\n', host: 'node', module: true }, moment: 'line:2', note: 'a b' };
  assert.deepEqual(await readLink('#host=node&code=a+b=c%0D%0A&module=true&at=line:2&note=a%20b'), state);
  for (const other of ['', '#', '#intro', '#v1.2-notes', 'https://example.org/'])
    assert.equal(await readLink(other), undefined);
});

test('a limit of Infinity stays no limit', async () => {
  const { snippet } = await readLink(await writeLink({ snippet: { source: '', limits: { work: Infinity } } }));
  assert.equal(snippet.limits.work, Number.MAX_VALUE);
});

test('the example of the manual prints what it says', () => {
  const [example, output] = fencesOfPage('links.md').slice(-2);
  const { borrow, shell, write } = workspace();
  borrow('loopscope');
  write({ 'example.mjs': example.content });
  assert.equal(shell('node example.mjs'), output.content);
});
