// Nothing that Node has may read as undefined: it works, or the run stops and names it.
import assert from 'node:assert/strict';
import { builtinModules, createRequire } from 'node:module';
import { test } from 'node:test';
import { load } from 'loopscope';

const require = createRequire(import.meta.url);
const engine = await load();
const skip = process.version !== 'v24.16.0' && 'the names are those of Node 24.16';

function run(source, options) {
  const result = engine.run(source, { host: 'node', trace: false, ...options });
  const { outcome, diagnosis, output } = result;
  result.dispose();
  return { outcome, diagnosis, text: output.map(({ text }) => text).join('\n') };
}

const OBJECTS = [
  'globalThis',
  'process',
  'console',
  'Buffer',
  'Buffer.alloc(1)',
  ...'assert async_hooks buffer events fs fs/promises module path perf_hooks stream timers timers/promises url util util/types worker_threads'
    .split(' ')
    .map((name) => `require('node:${name}')`),
  "new (require('node:events'))()",
  "new (require('node:stream').PassThrough)()",
];

for (const expression of OBJECTS) {
  test(`each enumerable or global member of ${expression} has its type, or is refused`, { skip }, () => {
    const object = new Function('require', `return ${expression}`)(require);
    const names = object === globalThis ? Object.getOwnPropertyNames(object) : [];
    for (const name in object) names.push(name);
    assert.ok(names.length > 0);
    const wrong = names.filter((name) => {
      const { outcome, text } = run(`console.log(typeof ${expression}[${JSON.stringify(name)}])`);
      // Only a primitive cannot be stood in for, so only reading one may be refused.
      const isPrimitive = Object(object[name]) !== object[name];
      return outcome === 'unsupported' ? !isPrimitive && name !== 'parent' : text !== typeof object[name];
    });
    assert.deepEqual(wrong, []);
  });
}

test('every builtin module can be required', { skip }, () => {
  const names = builtinModules.filter((name) => !name.startsWith('_'));
  assert.equal(run(`for (const name of ${JSON.stringify(names)}) require(name);`).outcome, 'finished');
});

test('using what is left out stops the run at its line, past any catch', () => {
  for (const [use, name] of [
    ["require('node:http').createServer()", 'node:http'],
    ["require('fs').watch('.')", 'fs.watch'],
    ['process.memoryUsage()', 'process.memoryUsage'],
    ['crypto.randomUUID()', 'crypto'],
    ["require('fs').readFileSync('/etc/passwd')", '/etc'],
  ]) {
    const { outcome, diagnosis, text } = run(`console.log('before');\ntry { ${use}; } catch {}\nconsole.log('after');`);
    assert.deepEqual([outcome, diagnosis.line, text], ['unsupported', 2, 'before']);
    assert.ok(diagnosis.message.includes(name), diagnosis.message);
  }
});

test('a named import from a module that is left out is refused at its line', () => {
  const { outcome, diagnosis } = run("import os from 'node:os';\nimport { createServer } from 'node:http';");
  assert.deepEqual([outcome, diagnosis.line], ['unsupported', 2]);
});

test('each host points to the other for its globals', () => {
  assert.equal(run('document.title').diagnosis.otherHost, 'browser');
  assert.equal(run('process.nextTick(() => {})', { host: 'browser' }).diagnosis.otherHost, 'node');
  assert.equal(run('nowhere').diagnosis.otherHost, undefined);
});
