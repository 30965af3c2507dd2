// `npm test [PART...]`: runs every test and check, or only the parts named. One failing part does not stop the rest.
import { execFileSync } from 'node:child_process';
import { buildNative, buildPackage, buildSite, jobs, NATIVE_BUILD } from './steps/build.mjs';
import { attempt, chosenParts, run, ScriptError } from './steps/command.mjs';
import { install } from './steps/install.mjs';
import { cppFiles, filesIn } from './steps/sources.mjs';

/** @param {(file: string) => boolean} isWanted */
function runNodeTests(isWanted) {
  const files = filesIn(['tests'], /\.test\.mjs$/).filter(isWanted);
  if (files.length === 0) throw new ScriptError('No test files were found.');
  run('node', ['--test', '--test-reporter=spec', ...files], { env: { LOOPSCOPE_NATIVE_BUILD: NATIVE_BUILD } });
}

/** @param {string} file */
const drivesThePage = (file) => file.startsWith('tests/web/');

const PARTS = {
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
  native() {
    buildNative();
    run('ctest', ['--test-dir', NATIVE_BUILD, '--output-on-failure', '--no-tests=error', '--parallel', jobs]);
  },
  node() {
    buildNative();
    buildPackage();
    runNodeTests((file) => !drivesThePage(file));
  },
  web() {
    buildSite();
    runNodeTests(drivesThePage);
  },
  tidy() {
    buildNative(); // For its precompiled headers.
    run('run-clang-tidy', ['-p', NATIVE_BUILD, '-quiet', '-j', jobs, '\\.cpp$']);
    // The bindings compile only against Emscripten's headers.
    const target = execFileSync('em++', ['--cflags'], { encoding: 'utf8' }).trim().split(' ');
    const flags = ['-std=c++20', '-Iengine', ...target];
    run('clang-tidy', ['--quiet', ...filesIn(['bindings'], /\.cpp$/), '--', ...flags]);
  },
};

attempt(() => {
  const parts = chosenParts(PARTS);
  install();
  const report = parts.map(([name, part]) => {
    console.log(`\n== ${name}`);
    const start = performance.now();
    const verdict = attempt(part) ? 'passed' : 'FAILED';
    return `${name.padEnd(8)} ${verdict} in ${Math.round((performance.now() - start) / 1000)} s`;
  });
  console.log(`\n${report.join('\n')}`);
});
