// Runs each program in tests/programs/ three ways, and compares it with what the real runtime printed.
import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { availableParallelism } from 'node:os';
import path from 'node:path';
import { describe, test } from 'node:test';
import { promisify } from 'node:util';
import { load } from 'loopscope';
import { comparable, readPrograms, recordingOf } from '../scripts/record/program-file.mjs';
import { flagsFor } from './tool/flags.mjs';

const programs = readPrograms();

function check({ outcome, diagnosis, output }, { host }, recording) {
  const endings =
    recording.uncaught.length === 0 ? ['finished'] : ['syntax-error', host === 'node' ? 'crashed' : 'finished'];
  assert.ok(endings.includes(outcome), `${outcome}: ${diagnosis?.message}`);
  assert.deepEqual(comparable(recordingOf(output), recording), recording);
}

async function runNatively(program) {
  const flags = ['--stress', '--json', ...flagsFor(program)];
  const running = promisify(execFile)(path.join(process.env.LOOPSCOPE_NATIVE_BUILD, 'engine_tool'), flags);
  running.child.stdin.end(program.source);
  return JSON.parse((await running).stdout);
}

describe('programs in Wasm', async () => {
  const engine = await load();
  for (const { name, program, recording } of programs) {
    test(name, () => {
      assert.ok(recording.lines.length + recording.uncaught.length > 0, 'Nothing is recorded.');
      const { source, ...options } = program;
      for (const trace of [true, false]) {
        const run = engine.run(source, { ...options, trace });
        check(run, program, recording);
        run.dispose();
      }
    });
  }
});

describe(
  'programs under the sanitizers, collecting at every safepoint',
  { concurrency: availableParallelism() },
  () => {
    for (const { name, program, recording } of programs) {
      test(name, async () => check(await runNatively(program), program, recording));
    }
  },
);
