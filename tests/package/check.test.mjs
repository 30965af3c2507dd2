import assert from 'node:assert/strict';
import { chmodSync, lstatSync, readdirSync, statSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { fence, workspace } from './workspace.mjs';

const { cwd, loopscope, read, write } = workspace();

const ORDER = "setTimeout(() => console.log('c')); queueMicrotask(() => console.log('b')); console.log('a');";
const RACE = "setTimeout(() => console.log('timer')); setImmediate(() => console.log('immediate'));";
const snippet = fence('js loopscope', ORDER);
const right = snippet + fence('output', 'a', 'b', 'c');
const wrong = snippet + fence('output', 'a', 'c', 'b');
const race = fence('js loopscope host=node', RACE);
const [timerFirst, timerLast] = [fence('output', 'timer', 'immediate'), fence('output', 'immediate', 'timer')];
const indented = (text, margin) => text.replace(/^(?=.)/gm, margin);

/** Checks each document in one call, and gives what was said of each. */
function complaints(folder, documents, flags = '') {
  const files = Object.fromEntries(Object.entries(documents).map(([name, text]) => [`${folder}/${name}`, text]));
  const { stderr, ...rest } = loopscope(`check ${folder} ${flags}`, files);
  const messages = stderr.split(/^(?=\S)/m);
  const about = (name) => messages.filter((message) => message.startsWith(`${folder}/${name}:`)).join('');
  return { ...rest, said: Object.fromEntries(Object.keys(documents).map((name) => [name, about(name)])) };
}

test('a wrong output is shown at its fence, with the difference', () => {
  assert.deepEqual(loopscope('check a.md', { 'a.md': `# Title\n\n${right}\n${wrong}` }), {
    status: 1,
    stdout: '2 snippets in 1 file: 1 passed, 1 failed. To accept what is printed, add --update.\n',
    stderr: 'a.md:15  The output is wrong (- written, + printed).\n      a\n    - c\n      b\n    + c\n',
  });
});

/** Each puts an example where, or saves it as, people do. */
const PLACES = {
  'plain.md': (text) => text,
  'no-final-break.md': (text) => text.trimEnd(),
  'windows.md': (text) => `\uFEFF${text}\n# End\n`.replaceAll('\n', '\r\n'),
  'tildes.md': (text) => text.replaceAll('```', '~~~~'),
  'list.md': (text) => `1. One\n\n   - Two\n\n${indented(text, '     ')}`,
  'item.md': (text) => text.replace(/^```output[^]*/m, (output) => `- ${indented(output, '  ').trimStart()}`),
  'quote.md': (text) => indented(text, '> > '),
  'tight-quote.md': (text) => text.replace(/^(?=.)/gm, '> ').replaceAll('> ```', '>```'),
  'tab.md': (text) => `- Item\n\n${indented(text, '\t')}`,
  'prose.md': (text) => `---\ntitle: É\n---\n${text.replace('```output', '\nIt prints:\n\n```output')}`,
  'other-tools.md': (text) => text.replace('js loopscope', 'js{1}:line-numbers [a b.js] title="A b" loopscope'),
  'mkdocs.md': (text) => text.replace('js loopscope', '{ .js .loopscope }'),
  'tabs.mdx': (text) => `import A from './a';\n\n<A b={1}>\n  <div>\n${indented(text, '    ')}  </div>\n</A>\n`,
};
const placed = (text) => Object.fromEntries(Object.entries(PLACES).map(([name, place]) => [name, place(text)]));

test('fences are found wherever Markdown allows them, and --update changes only their lines', () => {
  const count = Object.keys(PLACES).length;
  assert.equal(complaints('right', placed(right)).stdout, `${count} snippets in ${count} files: ${count} passed.\n`);
  for (const message of Object.values(complaints('wrong', placed(wrong)).said)) assert.match(message, /is wrong/);
  assert.equal(loopscope('check wrong --update').status, 0);
  for (const name of Object.keys(PLACES)) assert.equal(read(`wrong/${name}`), read(`right/${name}`), name);
});

test('what is not a marked snippet is left alone', () => {
  const text = [
    right,
    fence('js title="not loopscope"', 'oops(') + fence('output', 'anything'),
    `\`\`\`\`md\n${wrong}\`\`\`\`\n`,
    `<!--\n${wrong}-->\n`,
    snippet + fence('sh', 'ls') + fence('output', 'a.js'),
  ].join('\n');
  const stdout = '2 snippets in 1 file: 2 passed, 1 with no output fence.\n';
  assert.deepEqual(loopscope('check', {}, text), { status: 0, stdout, stderr: '' });
});

test('a fence that only looks marked gets a warning', () => {
  const text = `${fence('js,loopscope', '1')}${fence('js Loopscope', '1')}\n!!! note\n\n${indented(wrong, '    ')}`;
  const { stdout, stderr } = loopscope('check', {}, text);
  assert.deepEqual(stderr.match(/\d+(?= {2}Warning: This is not checked)/g), ['1', '4', '10']);
  assert.match(stdout, /Nothing was run/);
});

test('options and companion fences reach the run', () => {
  const { said, stdout } = complaints('options', {
    'module.md': fence('js loopscope module', 'console.log(this)') + fence('output', 'undefined'),
    'types.md': fence('ts loopscope host=node', 'console.log(process.pid as number > 0)') + fence('output', 'true'),
    'page.md':
      fence(
        'js loopscope type="#who<-A b" key="#who<-Enter" click=button@2000 prompt=yes',
        "who.onkeyup = (event) => event.key === 'Enter' && console.log(who.value);",
        "go.onclick = () => console.log(prompt('?'), performance.now() >= 2000);",
      ) +
      fence('html loopscope page hidden', '<input id="who"><button id="go"></button>') +
      fence('output', 'A b', 'yes true'),
    'files.md':
      fence('js loopscope', "const reply = await fetch('/user');", 'console.warn(reply.status, await reply.text());') +
      fence('json loopscope file=/user status=404 delay=50', '{}') +
      fence('output', '404\u00A0{}  ', ''),
    'throws.md': fence('js loopscope throws', "throw new Error('boom')") + fence('output', 'Uncaught Error: boom'),
    'endless.md':
      fence('js loopscope work=1e4', 'for (let i = 0; ; i++) console.log(i);') + fence('output endless', 0, 1, '...'),
    'seed.md': fence('js loopscope', 'console.log(Math.random() < 1)') + fence('output', 'true'),
    'race.md': `${race}${timerLast}\nor\n\n${timerFirst}`,
    'exercise.md':
      snippet.replace('loopscope', 'loopscope free') + fence('goal', 'z') + fence('js solution', "console.log('z')"),
  });
  assert.equal(Object.values(said).join(''), '');
  assert.match(stdout, / 9 passed/);
});

test('each kind of failure is named at its line, and --update hides none of them', () => {
  const cases = {
    race: [race + timerFirst, /:4 {2}The output depends on a race/],
    'race-of-errors': [race.replaceAll('log', 'error') + timerFirst, /:4 {2}The output depends on a race/],
    random: [fence('js loopscope', 'console.log(Math.random() < 0.5)') + fence('output'), /:4 .*random numbers/],
    'no-race': [snippet + fence('output race', 'a', 'b', 'c'), /:4 .* one order/],
    crash: [fence('js loopscope host=node', '1;', 'null.a;') + fence('output'), /:3 .*TypeError.*add `throws`/],
    uncaught: [fence('js loopscope', '1;', 'null.a;'), /:3 .*TypeError.*add `throws`/],
    syntax: [fence('js loopscope', '1;', 'let a = ;'), /:3 {2}SyntaxError/],
    unsupported: [fence('js loopscope throws', '1;', "new Intl.Locale('en');"), /:3 .*Intl/],
    host: [fence('js loopscope', 'process.nextTick(() => {})'), /:2 .*host=node/],
    limit: [fence('js loopscope work=1e4', 'for (;;);'), /:2 .*add `endless`/],
    'no-throw': [fence('js loopscope throws', '1'), /:1 .*no error goes uncaught/],
    ends: [fence('js loopscope endless', '1'), /:1 .*the program ends/],
    option: [
      fence('js loopscope host=deno', '1') + fence('json loopscope file=a'),
      /:1 {2}`host` must be.*"deno"\.\n$/,
    ],
    delay: [snippet + fence('json loopscope file=a delay=soon'), /:4 {2}`delay` must be/],
    orphan: [fence('html loopscope page', '<p>'), /:1 .*must follow the snippet/],
    solved: [snippet + fence('goal', 'a', 'b', 'c'), /:1 .*already prints the goal/],
    unsolved: [snippet + fence('goal', 'z') + fence('js solution', "console.log('y')"), /:7 .*\n {4}- z\n {4}\+ y/],
    bare: [snippet + fence('goal', 'z') + fence('js solution', "console.log('z')"), /:7 .*would refuse.*add `free`/],
    unclosed: [`${snippet}\`\`\`output\na\n\n# The rest of the page\n`, /:4 .*closing marks/],
    swallowing: [`${snippet}\`\`\`output\na\n\nProse.\n\n${snippet}`, /:4 .*closing marks/],
  };
  const documents = Object.fromEntries(Object.entries(cases).map(([name, [text]]) => [`${name}.md`, text]));
  const { said, status } = complaints('failing', documents, '--update');
  assert.equal(status, 1);
  for (const [name, [text, message]] of Object.entries(cases)) {
    assert.match(said[`${name}.md`], message);
    assert.equal(read(`failing/${name}.md`), text);
  }
});

test('a stated race lists exactly its orders, and --update makes it so', () => {
  const { said } = complaints('races', {
    'short.md': `> ${race}${fence('output race', 'timer', 'immediate')}`.replace(/\n(?=.)/g, '\n> '),
    'long.md': `${race}${timerFirst}\n${fence('output', 'timer')}\n${timerLast}`,
  });
  assert.match(said['short.md'], /:4 .*not listed.\n {4}immediate\n {4}timer\n$/);
  assert.match(said['long.md'], /:9 {2}This order cannot happen/);
  assert.equal(loopscope('check races --update').status, 0);
  assert.ok(
    read('races/short.md').endsWith(`> \`\`\`\n>\n${indented(fence('output race', 'immediate', 'timer'), '> ')}`),
  );
  assert.equal(read('races/long.md'), `${race}${timerFirst}\n${timerLast}`);
});

test('whatever is printed, what --update writes then passes', () => {
  const pieces = [
    '```',
    '````',
    '~~~',
    ' ',
    '    ',
    '\t',
    '\n',
    '\r',
    '> ',
    '- ',
    '$&',
    'é😀',
    '\0',
    '\uD800',
    '...',
    'a',
  ];
  let state = 7;
  const pick = () => pieces[(state = (state * 48271) % (2 ** 31 - 1)) % pieces.length];
  const example = () => {
    const literal = JSON.stringify(Array.from({ length: 8 }, pick).join('')).replaceAll('`', '\\x60');
    return fence('js loopscope', `console.log(${literal})`) + fence('output', 'old');
  };
  const documents = Object.entries(PLACES).flatMap(([name, place]) =>
    Array.from({ length: 8 }, (_, index) => [`${index}-${name}`, place(example())]),
  );
  const endless = fence('js loopscope endless work=1e5', 'for (;;) console.log(1)') + fence('output');
  const count = documents.push(['endless.md', endless]);
  assert.match(complaints('any', Object.fromEntries(documents), '--update').stdout, new RegExp(`${count} updated`));
  const { stdout, stderr } = loopscope('check any');
  assert.deepEqual([stderr, stdout], ['', `${count} snippets in ${count} files: ${count} passed.\n`]);
  assert.ok(read('any/endless.md').endsWith('1\n...\n```\n'));
});

test('--update keeps bytes that are not UTF-8, the mode, a symbolic link, and the time of a right file', () => {
  const latin1 = (text) => Buffer.from(`caf\xE9\r\n\n${text}\xFF`, 'latin1');
  write({ 'kept/real.txt': latin1(wrong), 'kept/right.md': right });
  chmodSync(path.join(cwd, 'kept/real.txt'), 0o660);
  symlinkSync('real.txt', path.join(cwd, 'kept/link.md'));
  const before = statSync(path.join(cwd, 'kept/right.md')).mtimeMs;
  assert.match(loopscope('check kept/link.md kept/right.md --update').stdout, /^kept\/link.md:6 {2}Updated/);
  assert.deepEqual(read('kept/real.txt', null), latin1(right));
  assert.equal(statSync(path.join(cwd, 'kept/real.txt')).mode & 0o777, 0o660);
  assert.ok(lstatSync(path.join(cwd, 'kept/link.md')).isSymbolicLink());
  assert.equal(statSync(path.join(cwd, 'kept/right.md')).mtimeMs, before);
  assert.equal(readdirSync(path.join(cwd, 'kept')).length, 3);
});

test('--update on standard input is a filter', () => {
  assert.equal(loopscope('check - --update', {}, wrong).stdout, right);
});

test('globs pass over node_modules, count a file once, and must match', () => {
  write({ 'g/a.md': right, 'g/b/[id].mdx': right, 'g/old/c.md': wrong, 'g/node_modules/d.md': wrong });
  const { stdout } = loopscope('check g/**/*.{md,mdx} ./g/a.md g/b/[id].mdx !g/old/**');
  assert.equal(stdout, '2 snippets in 2 files: 2 passed.\n');
  write({ 'wide.md': Buffer.from(`\uFEFF${wrong}`, 'utf16le'), 'bad.json': '{"pakages": {}}' });
  for (const [line, message] of [
    ['check g/a.md g/*.markdown', /No file matches g\/\*\.markdown/],
    ['check', /Name the files/],
    ['check wide.md', /not UTF-8/],
    ['check g/a.md --config bad.json', /bad\.json: There is no setting "pakages"/],
  ]) {
    const { status, stderr } = loopscope(line);
    assert.equal(status, 2, line);
    assert.match(stderr, message);
  }
});
