import assert from 'node:assert/strict';
import { test } from 'node:test';
import { HELP, OVERVIEW } from '../../dist/package/cli/help.js';
import { fencesOfPage, filesOfPage, readPage } from './manual.mjs';
import { fence, program, workspace } from './workspace.mjs';

test('the examples of the API page print what it says', () => {
  const { borrow, shell, write } = workspace();
  borrow('loopscope');
  const fences = fencesOfPage('api.md');
  // Those that need a browser are run in tests/web/installed.test.mjs.
  const isForNode = ({ info, content }) => info === 'js' && !content.includes('loopscope/worker');
  assert.ok(fences.some(isForNode));
  for (const [index, example] of fences.entries()) {
    if (!isForNode(example)) continue;
    assert.equal(fences[index + 1]?.info, 'output', `The example on line ${example.map[0] + 1} has no output.`);
    write({ 'example.mjs': example.content });
    assert.equal(shell('node example.mjs'), fences[index + 1].content);
  }
});

test('the command-line page and --help list the same options', () => {
  const optionsIn = (text) => [...new Set(text.match(/--[a-z]+/g))].sort();
  assert.deepEqual(optionsIn(readPage('command-line.md')), optionsIn([OVERVIEW, ...Object.values(HELP)].join()));
});

test('the commands of the command-line page work, and its message is the real one', () => {
  const { loopscope, shell, write } = workspace();
  const puzzle =
    "setTimeout(() => console.log('timer'));\nqueueMicrotask(() => console.log('promise'));\nconsole.log('sync');";
  const guide = (...lines) => `${'\n'.repeat(6)}${fence('js loopscope', puzzle)}${fence('output', ...lines)}`;
  write({
    'puzzle.js': puzzle,
    'race.js': "setTimeout(() => console.log('timer'));\nsetImmediate(() => console.log('immediate'));",
    'server.js': "require('./config.json');",
    'config.json': '{}',
    'app/main.js': "import './lib/queue.js';",
    'app/lib/queue.js': '',
    'user.json': '{}',
    'docs/guide.md': guide('sync', 'promise', 'timer'),
  });
  const fences = fencesOfPage('command-line.md');
  const scripts = fences.filter(({ info }) => info === 'sh').map(({ content }) => content);
  assert.match(shell(`loopscope() { node "${program}" "$@"; }\n${scripts.join('')}`), /^sync\npromise\ntimer\n/);
  const { stderr } = loopscope('check docs', { 'docs/guide.md': guide('sync', 'timer', 'promise') });
  assert.ok(
    fences.some(({ content }) => content === stderr),
    stderr,
  );
});

test('the examples of the Markdown page pass `check`, one of them with p-queue from the config', () => {
  const { borrow, loopscope, shell, write } = workspace();
  borrow('p-queue', '.bin/rolldown');
  write(filesOfPage('markdown.md'));
  shell('sh bundle.sh');
  assert.deepEqual(loopscope('check *.md'), { status: 0, stdout: '6 snippets in 4 files: 6 passed.\n', stderr: '' });
  const bare = filesOfPage('markdown.md')['queue.md'].replace('loopscope', 'loopscope setup=false');
  assert.match(loopscope('check bare/a.md', { 'bare/a.md': bare }).stderr, /sleep is not defined/);
  const source = "import Queue from 'p-queue'; console.log(await new Queue().add(() => sleep(5).then(() => 1)));";
  const { output, steps } = JSON.parse(
    loopscope('run --config loopscope.config.json --json --trace', {}, source).stdout,
  );
  assert.equal(output[0].text, '1');
  assert.ok(steps.some(({ stack }) => stack.some(({ library }) => library === 'p-queue')));
  assert.deepEqual([...new Set(steps.flatMap(({ location }) => location?.file ?? []))], ['main.js']);
});
