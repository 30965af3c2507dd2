// The build's products. Each function makes what it needs first, and works at most once in a script.
import { appendFileSync, chmodSync, copyFileSync, existsSync, rmSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import path from 'node:path';
import { root, run } from './command.mjs';
import { ownNotice, wasmNotices } from './notices.mjs';

export const NATIVE_BUILD = path.join(root, 'build/native');
export const FUZZ_BUILD = path.join(root, 'build/fuzz');
const WASM_BUILD = path.join(root, 'build/wasm');
const PACKAGE = path.join(root, 'dist/package');
/** There only while dist/ holds a whole build. */
export const BUILT_MARK = path.join(root, 'dist/.built');
const STRIPPER = path.join(root, 'node_modules/@swc/wasm-typescript-esm');

export const jobs = String(availableParallelism());

/** @param {() => void} action */
function once(action) {
  let done = false;
  return () => {
    if (!done) action();
    done = true;
  };
}

/** @param {string} folder */
const isConfigured = (folder) => existsSync(path.join(folder, 'build.ninja'));

/** @param {string} folder */
const compile = (folder) => run('cmake', ['--build', folder, '--parallel', jobs]);

/**
 * @param {string} folder
 * @param {string[]} more
 */
function configureSanitized(folder, ...more) {
  const flags = ['-GNinja', '-DCMAKE_BUILD_TYPE=Debug', '-DLOOPSCOPE_SANITIZE=ON', '--log-level=WARNING', ...more];
  run('cmake', ['-B', folder, ...flags], { env: { CC: 'clang', CXX: 'clang++' } });
}

export const configureNative = once(() => configureSanitized(NATIVE_BUILD));

export function buildFuzzer() {
  configureSanitized(FUZZ_BUILD, '-DLOOPSCOPE_FUZZ=ON');
  run('cmake', ['--build', FUZZ_BUILD, '--parallel', jobs, '--target', 'engine_fuzzer']);
}

export const buildNative = once(() => {
  configureNative();
  compile(NATIVE_BUILD);
});

const buildWasm = once(() => {
  if (!isConfigured(WASM_BUILD)) run('emcmake', ['cmake', '-B', WASM_BUILD, '-GNinja', '-DCMAKE_BUILD_TYPE=Release']);
  compile(WASM_BUILD);
});

export const buildPackage = once(() => {
  buildWasm();
  rmSync(BUILT_MARK, { force: true });
  rmSync(PACKAGE, { recursive: true, force: true });
  run('tsc', ['--project', 'bindings']);
  run('node', ['scripts/bundle-libraries.mjs']);
  chmodSync(path.join(PACKAGE, 'cli/main.js'), 0o755);
  for (const [folder, file, name] of /** @type {const} */ ([
    [WASM_BUILD, 'engine.js', 'engine.js'],
    [WASM_BUILD, 'engine.wasm', 'engine.wasm'],
    [STRIPPER, 'wasm.js', 'swc.js'],
    [STRIPPER, 'wasm_bg.wasm', 'wasm_bg.wasm'],
  ])) {
    copyFileSync(path.join(folder, file), path.join(PACKAGE, name));
  }
});

export const buildSite = once(() => {
  buildPackage();
  run('vite', ['build']);
  run('vite', ['build', '--config', 'vite.element.config.ts']);
  appendFileSync(path.join(root, 'dist/site/licenses.md'), wasmNotices() + ownNotice());
  writeFileSync(BUILT_MARK, '');
});
