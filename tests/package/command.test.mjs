import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { load } from 'loopscope';
import { readLink } from 'loopscope/link';
import { manifest, program, workspace } from './workspace.mjs';

const { cwd, loopscope } = workspace();

const printing = (stdout) => ({ status: 0, stdout, stderr: '' });

test('output goes to the streams that Node would use', () => {
  const source = "setTimeout(() => console.log('100%', '%s')); console.error('oops'); console.info('%%')";
  assert.deepEqual(loopscope('run main.js --host node', { 'main.js': source }), {
    status: 0,
    stdout: '%%\n100% %s\n',
    stderr: 'oops\n',
  });
});

test('standard input is read without a file, and with -', () => {
  for (const line of ['run', 'run -']) assert.deepEqual(loopscope(line, {}, 'console.log(1)'), printing('1\n'));
});

test('a byte order mark and Windows line ends change nothing', () => {
  const source = '\uFEFF#!/usr/bin/env node\r\nconsole.log(`a\r\nb`.length);\r\n';
  assert.deepEqual(loopscope('run main.js', { 'main.js': source }), printing('3\n'));
});

test('the host follows the file, then the names that the snippet uses', () => {
  const which = "console.log(typeof window === 'undefined' ? 'node' : 'browser');";
  assert.deepEqual(loopscope('run a.js', { 'a.js': which }), printing('browser\n'));
  assert.deepEqual(loopscope('run a.cjs', { 'a.cjs': which }), printing('node\n'));
  assert.deepEqual(loopscope('run a.js', { 'a.js': `${which} process.nextTick(() => {})` }), printing('node\n'));
  assert.deepEqual(loopscope('run a.js', { 'a.js': `import 'node:fs'; ${which}` }), printing('node\n'));
  assert.deepEqual(loopscope('run a.mjs', { 'a.mjs': `${which} document.title` }), printing('browser\n'));
  assert.deepEqual(loopscope('run a.html', { 'a.html': `<p></p><script>${which}</script>` }), printing('browser\n'));
  assert.match(loopscope('run a.js --host browser', { 'a.js': 'process.exit()' }).stderr, /Try --host node/);
});

test('module or script follows the flags, then the extension', () => {
  const files = { 'a.js': 'console.log(typeof this)', 'a.mjs': 'console.log(typeof this)' };
  const lines = ['run a.js', 'run a.js --module', 'run a.mjs', 'run a.mjs --script'];
  const printed = lines.map((line) => loopscope(line, files).stdout);
  assert.deepEqual(printed, ['object\n', 'undefined\n', 'undefined\n', 'object\n']);
});

test('TypeScript runs, with its lines kept', () => {
  const { stdout, stderr } = loopscope('run a.ts', {
    'a.ts': 'type A = {\n};\nconsole.log(1 as A);\nIntl.Collator();',
  });
  assert.equal(stdout, '1\n');
  assert.match(stderr, /^a\.ts:4:\d+ {2}.*Intl/);
});

test('each way to fail has its exit code, and its place on standard error', () => {
  for (const [source, options, status, stderr] of [
    ["throw new Error('boom')", '--host node', 1, /Error: boom/],
    ["setTimeout(() => { throw new Error('boom') })", '', 1, /Error: boom/],
    ['1;\nlet a = ;', '', 3, /^main\.js:2:9 {2}\S.*\n$/],
    ['1;\n\nnew Intl.Locale("en")', '', 4, /^main\.js:3:\d+ {2}.*Intl/],
    ['1;\nwhile (true) {}', '--work 1e5', 5, /^main\.js:2:[^]*--work/],
  ]) {
    const result = loopscope(`run main.js ${options}`, { 'main.js': source });
    assert.equal(result.status, status, source);
    assert.match(result.stderr, stderr);
  }
});

test('a snippet sees only the files that it is given, and writes none', () => {
  const files = {
    'app/main.cjs': "require('fs').writeFileSync('data.txt', 'changed'); console.log(require('./lib/one.js'))",
    'app/lib/one.js': 'module.exports = 1',
    'app/data.txt': 'kept',
  };
  const without = loopscope('run app/main.cjs', files);
  assert.equal(without.status, 1);
  assert.match(without.stderr, /given with --file/);
  assert.deepEqual(loopscope('run app/main.cjs --file app/lib/one.js --file app/data.txt'), printing('1\n'));
  assert.equal(readFileSync(path.join(cwd, 'app/data.txt'), 'utf8'), 'kept');
});

test('a file can answer a URL', () => {
  const files = { 'a.js': "console.log(await (await fetch('https://example.test/?a=1')).text())", 'reply.txt': 'hi' };
  assert.deepEqual(loopscope('run a.js --file https://example.test/?a=1=reply.txt', files), printing('hi\n'));
});

test('a page can be given, and clicked', () => {
  const files = { 'a.js': 'go.onclick = () => console.log(go.textContent)', 'body.html': '<p id="go">Go</p>' };
  assert.deepEqual(loopscope('run a.js --html body.html --click #go --click p', files), printing('Go\nGo\n'));
});

test('the seed decides Math.random', () => {
  const [a, b, c] = [1, 1, 2].map((seed) => loopscope(`run --seed ${seed}`, {}, 'console.log(Math.random())').stdout);
  assert.equal(a, b);
  assert.notEqual(a, c);
});

test('a wrong command line exits with 2 and says what is wrong', () => {
  for (const [line, message] of [
    ['', /Name a command/],
    ['main.js', /no command "main\.js"/],
    ['run missing.js', /Cannot read missing\.js: no such file/],
    ['run .', /Cannot read \./],
    ['run a.js b.js', /Name one file/],
    ['run --host deno', /--host must be one of "browser", "node"/],
    ['run --host', /--host/],
    ['run --fast', /Unknown option '--fast'/],
    ['run --module --script', /exclude each other/],
    ['run --work lots', /--work must be a number.*"lots"/],
  ]) {
    const { status, stdout, stderr } = loopscope(line);
    assert.deepEqual([status, stdout], [2, ''], line);
    assert.match(stderr, message);
  }
});

test('--help and --version answer', () => {
  assert.match(loopscope('--help').stdout, /^Usage: loopscope COMMAND/);
  for (const name of ['run', 'check', 'link', 'serve', 'assets']) {
    assert.ok(loopscope(`${name} --help`).stdout.startsWith(`Usage: loopscope ${name} `));
  }
  assert.deepEqual(loopscope('--version'), printing(`${manifest.version}\n`));
});

test('a reader that closes the pipe early causes no error', () => {
  const input = 'for (let i = 0; i < 50000; i++) console.log(i)';
  const { stdout, stderr } = spawnSync('sh', ['-c', '"$0" run | head -n 1', program], { input, encoding: 'utf8' });
  assert.deepEqual([stdout, stderr], ['0\n', '']);
});

const PUZZLE = "setTimeout(function late() { console.log('two\\nlines') }, 5);\nqueueMicrotask(() => {});";

test('--trace prints a row for each step, with the output under its own', () => {
  const { stepCount, output } = JSON.parse(loopscope('run --json', {}, PUZZLE).stdout);
  const [head, ...rows] = loopscope('run --trace', {}, PUZZLE).stdout.trimEnd().split('\n');
  assert.match(head, /^Step +ms +Phase +Line +Call stack +Queued +What happens$/);
  assert.equal(rows.length, stepCount + 2);
  assert.ok(rows.some((row) => / queueMicrotask +microtask 1 /.test(row)));
  const printing = rows.slice(output[0].step, output[0].step + 3).join('\n');
  assert.match(printing, /^ *\d+ +5[.\d]* +task +1 +late > console\.log .*\n +\| two\n +\| lines$/);
});

test('--trace names the innermost frames, however far the stack grows in one step', () => {
  const { stdout } = loopscope('run --trace', {}, 'function f() {}\n[1].map(Array.from.bind(Array, [1], f));');
  assert.match(stdout, / …s\) > Array\.map > Array\.from > f /);
});

test('--orders prints each order with its reason, or says that there is one', () => {
  const race = "setTimeout(() => console.log('timeout')); setImmediate(() => console.log('immediate'));";
  const { status, stdout } = loopscope('run --orders', {}, race);
  assert.equal(status, 0);
  assert.match(
    stdout,
    /^Order 1.*\n {2}immediate\n {2}timeout\n\nOrder 2:\n {2}timeout\n {2}immediate\nIt parts .* at step \d+/,
  );
  assert.equal(JSON.parse(loopscope('run --orders --json', {}, race).stdout).orders.length, 2);
  assert.match(loopscope('run --orders', {}, PUZZLE).stdout, /certain/);
  assert.match(loopscope('run --orders', {}, 'Math.random()').stdout, /There is no race.*--seed/);
});

test('--json is all that is printed, and the exit code stays', () => {
  const source = 'for (let i = 0; i < 1500; i++) Math.abs(i);\nprocess.nextTick(() => null.a)';
  const { status, stdout, stderr } = loopscope('run --json --trace', {}, source);
  const { host, outcome, diagnosis, steps, stepCount } = JSON.parse(stdout);
  assert.deepEqual([status, stderr, host, outcome, diagnosis.line], [1, '', 'node', 'crashed', 2]);
  assert.ok(stepCount > 1000);
  assert.equal(steps.length, stepCount);
});

test('a link holds the snippet, its options and the step', async () => {
  const files = { 'a.cjs': PUZZLE, 'data.txt': 'x' };
  const { stdout } = loopscope('link a.cjs --file data.txt --step 4 --note Look --base https://example.test/a/', files);
  assert.match(stdout, /^https:\/\/example\.test\/a\/#v1=\S+\n$/);
  const { snippet, moment, note } = await readLink(stdout);
  assert.deepEqual([snippet.source, snippet.host, snippet.files, note], [PUZZLE, 'node', { 'data.txt': 'x' }, 'Look']);
  assert.equal((await load()).run(snippet.source, snippet).findMoment(moment).step, 3);
  assert.match(loopscope('link a.cjs --step 999').stderr, /--step must be .* from 1 to \d+/);
  assert.equal(loopscope('link a.cjs --base example.test').status, 2);
  assert.equal(loopscope('link --host node', {}, ' '.repeat(2 ** 20 + 1)).status, 5);
});

test('assets replaces its own files, and no others', () => {
  assert.match(loopscope('assets public', { 'public/index.html': 'mine' }).stderr, /has its own index\.html/);
  const earlier = { 'public/ls/loopscope-files.txt': 'old.js\n../index.html\n', 'public/ls/old.js': '' };
  for (const files of [{ ...earlier, 'public/ls/mine.txt': '' }, {}]) {
    assert.equal(loopscope('assets public/ls', files).status, 0);
  }
  const isThere = (name) => existsSync(path.join(cwd, 'public', name));
  assert.deepEqual(['index.html', 'ls/mine.txt', 'ls/embed.js', 'ls/old.js'].map(isThere), [true, true, true, false]);
});
