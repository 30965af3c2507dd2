// Installs what a fresh clone lacks, the npm packages and the pinned toolchain, and puts both on the PATH.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import path from 'node:path';
import { root, run, ScriptError, which } from './command.mjs';

const environmentFile = path.join(root, 'environment.yml');
const environment = readFileSync(environmentFile, 'utf8');

/** Each program that is needed, with the package of environment.yml that pins its version. */
const PROGRAMS = {
  emcc: 'emscripten',
  'clang++': 'clang-tools',
  'clang-format': 'clang-tools',
  'clang-tidy': 'clang-tools',
  cmake: 'cmake',
  ninja: 'ninja',
  'tree-sitter': 'tree-sitter-cli',
  node: 'nodejs',
};
const LIBRARIES = ['doctest', 'fmt'];

export function install() {
  if (process.platform === 'win32') throw new ScriptError('Loopscope builds on Linux and macOS. On Windows, use WSL.');
  const prefix = toolchainOnPath() ?? cachedEnvironment('toolchain', environmentFile);
  process.env.CMAKE_PREFIX_PATH = [prefix, process.env.CMAKE_PREFIX_PATH].filter(Boolean).join(path.delimiter);
  installPackages();
  prependToPath(path.join(root, 'node_modules/.bin'));
  // The Binaryen that comes with this Emscripten fails at -O3.
  process.env.EM_BINARYEN_ROOT = path.join(root, 'node_modules/binaryen');
}

/** @param {string} folder */
function prependToPath(folder) {
  process.env.PATH = [folder, process.env.PATH].join(path.delimiter);
}

/** @param {string} folder */
function manifestIn(folder) {
  const file = path.join(root, folder, 'package.json');
  if (!existsSync(file)) return undefined;
  return /** @type {{ version: string } & Record<`${'dev' | 'source'}Dependencies`, Record<string, string>>} */ (
    JSON.parse(readFileSync(file, 'utf8'))
  );
}

/**
 * `sourceDependencies` are wanted for their source files alone. As devDependencies, their install scripts would compile
 * add-ons for Node in an install from a git URL, which needs another toolchain.
 */
function installPackages() {
  const sources = Object.entries(manifestIn('.')?.sourceDependencies ?? {});
  const pins = [...Object.entries(manifestIn('.')?.devDependencies ?? {}), ...sources];
  if (pins.every(([name, version]) => manifestIn(`node_modules/${name}`)?.version === version)) return;
  // Under `prepare`, the settings of the npm that called it are inherited.
  const here = ['--global=false', '--dry-run=false', '--prefix', root];
  const flags = ['--ignore-scripts', '--include=dev', '--no-save', '--no-audit', '--no-fund'];
  run('npm', ['install', ...here, ...flags, ...sources.map((pin) => pin.join('@'))]);
}

/** @param {[string, string]} entry */
function hasPinnedVersion([program, packageName]) {
  const pin = new RegExp(`- ${packageName}=(\\S+)`).exec(environment)?.[1] ?? '';
  const version = /\d+(\.\d+)+/.exec(spawnSync(program, ['--version'], { encoding: 'utf8' }).stdout)?.[0] ?? '';
  return `${version}.`.startsWith(`${pin}.`);
}

/** The folder that holds the libraries' `include`, if the PATH has the whole toolchain. */
function toolchainOnPath() {
  if (!Object.keys(PROGRAMS).every(which) || !Object.entries(PROGRAMS).every(hasPinnedVersion)) return undefined;
  return [path.join(which('clang++') ?? '', '../..'), '/usr/local', '/usr'].find((prefix) =>
    LIBRARIES.every((library) => existsSync(path.join(prefix, 'include', library))),
  );
}

/**
 * Puts a conda environment on the PATH, and makes it first if the user's cache folder lacks it.
 * @param {string} name
 * @param {string} file that describes it
 */
function cachedEnvironment(name, file) {
  const digest = createHash('sha256').update(readFileSync(file)).digest('hex').slice(0, 12);
  const cache = process.env.XDG_CACHE_HOME || path.join(homedir(), '.cache');
  const prefix = path.join(cache, 'loopscope', `${name}-${digest}`);
  const completeMark = path.join(prefix, '.complete');
  if (!existsSync(completeMark)) {
    createEnvironment(prefix, file);
    writeFileSync(completeMark, '');
  }
  prependToPath(path.join(prefix, 'bin'));
  return prefix;
}

/** Apart from the toolchain, as only the tests need it. */
export function installActionlint() {
  if (!which('actionlint')) cachedEnvironment('actionlint', path.join(root, '.github/actionlint-environment.yml'));
}

/**
 * @param {string} prefix
 * @param {string} file
 */
function createEnvironment(prefix, file) {
  const manager = ['micromamba', 'mamba', 'conda'].find(which);
  if (!manager) {
    throw new ScriptError(
      `Loopscope needs the programs that ${path.relative(root, file)} lists, and the PATH lacks some of them.\n` +
        'Install micromamba, mamba or conda and run this again: they are then installed for you.\n' +
        'Or put them on the PATH yourself.',
    );
  }
  console.log(`Making ${prefix} with ${manager}. This happens once.`);
  rmSync(prefix, { recursive: true, force: true });
  run(manager, ['env', 'create', '--yes', '--quiet', '--prefix', prefix, '--file', file]);
}
