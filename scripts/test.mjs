// `npm test [PART...]`: runs every test and check, or only the parts named. One failing part does not stop the rest.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { openSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { buildNative, buildSite, configureNative, jobs, NATIVE_BUILD } from './steps/build.mjs';
import { attempt, chosenParts, root, run, ScriptError } from './steps/command.mjs';
import { install, installActionlint } from './steps/install.mjs';
import { cppFiles, filesIn } from './steps/sources.mjs';

/** @param {(file: string) => boolean} isWanted */
function runNodeTests(isWanted) {
  const files = filesIn(['tests'], /\.test\.mjs$/).filter(isWanted);
  if (files.length === 0) throw new ScriptError('No test files were found.');
  // The tests run under the toolchain's Node, and use an installed package under the one that runs this script.
  const env = { LOOPSCOPE_NATIVE_BUILD: NATIVE_BUILD, LOOPSCOPE_USERS_NODE: process.execPath };
  // Node 24 can hang in `process.exit` while V8 optimizes JavaScript on another thread.
  const exiting = ['--test-force-exit', '--no-concurrent-recompilation'];
  run('node', ['--test', '--test-reporter=spec', ...exiting, `--test-concurrency=${jobs}`, ...files], { env });
}

/** @param {string} file */
const drivesThePage = (file) => file.startsWith('tests/web/');
/** @param {string} file */
const installsFromGit = (file) => file.startsWith('tests/git-install/');

/** These only read the sources. */
const CHECKS = {
  format() {
    run('clang-format', ['--dry-run', '--Werror', ...cppFiles()]);
    run('prettier', ['--check', '.']);
  },
  types() {
    run('tsc', ['--project', '.']);
  },
  eslint() {
    run('eslint', ['--max-warnings=0', '.']);
  },
  workflows() {
    installActionlint();
    run('actionlint', filesIn(['.github/workflows'], /\.yml$/));
  },
  tidy() {
    if (!process.env.LOOPSCOPE_IS_CONFIGURED) configureNative();
    run('node', ['scripts/tidy.mjs']);
    // The bindings compile only against Emscripten's headers.
    const target = execFileSync('em++', ['--cflags'], { encoding: 'utf8' }).trim().split(' ');
    const flags = ['-std=c++20', '-Iengine', ...target];
    run('clang-tidy', ['--quiet', ...filesIn(['bindings'], /\.cpp$/), '--', ...flags]);
  },
};

const TESTS = {
  native() {
    buildNative();
    run('ctest', ['--test-dir', NATIVE_BUILD, '--output-on-failure', '--no-tests=error', '--parallel', jobs]);
  },
  node() {
    buildNative();
    buildSite();
    runNodeTests((file) => !drivesThePage(file) && !installsFromGit(file));
  },
  web() {
    buildSite();
    runNodeTests(drivesThePage);
  },
  'git-install'() {
    runNodeTests(installsFromGit);
  },
};

/** @param {[string, () => void][]} parts */
function runInTurn(parts) {
  return parts.map(([name, part]) => {
    console.log(`\n== ${name}`);
    const start = performance.now();
    const verdict = attempt(part) ? 'passed' : 'FAILED';
    return `${name.padEnd(11)} ${verdict} in ${Math.round((performance.now() - start) / 1000)} s`;
  });
}

/**
 * Runs these parts at the lowest priority, on whatever cores the tests leave idle. Their output is shown at the end.
 * @param {string[]} names
 */
async function runAside(names) {
  const log = path.join(root, 'build/checks.log');
  const output = openSync(log, 'w');
  const child = spawn('nice', ['-n', '19', process.execPath, 'scripts/test.mjs', ...names], {
    cwd: root,
    env: { ...process.env, LOOPSCOPE_IS_CONFIGURED: 'yes' },
    stdio: ['ignore', output, output],
  });
  const [status] = await once(child, 'exit');
  console.log(readFileSync(log, 'utf8').trimEnd());
  if (status !== 0) process.exitCode = 1;
}

attempt(() => {
  const parts = chosenParts({ ...CHECKS, ...TESTS }, ['git-install']);
  const tests = parts.filter(([name]) => name in TESTS);
  const checks = parts.map(([name]) => name).filter((name) => name in CHECKS);
  install();
  const isBoth = tests.length > 0 && checks.length > 0;
  if (isBoth) configureNative();
  const aside = isBoth ? runAside(checks) : Promise.resolve();
  const report = runInTurn(isBoth ? tests : parts);
  void aside.then(() => console.log(`${isBoth ? '' : '\n'}${report.join('\n')}`));
});
