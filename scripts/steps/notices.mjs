// The licences of the third-party code in what is shipped, read from the packages that it came from.
import { readdirSync, readFileSync, realpathSync } from 'node:fs';
import path from 'node:path';
import { root, ScriptError, which } from './command.mjs';

/** @param {string[]} parts */
const read = (...parts) => readFileSync(path.resolve(root, ...parts), 'utf8');

/**
 * @param {string} title
 * @param {string} text
 */
const notice = (title, text) => `\n## ${title}\n\n\`\`\`\`text\n${text.trim()}\n\`\`\`\`\n`;

/** @param {string} folder of an npm package */
export function packageNotice(folder) {
  const { name, version, licenses, license = licenses?.[0].type, author } = JSON.parse(read(folder, 'package.json'));
  const file = readdirSync(path.resolve(root, folder)).find((entry) => /^licen[cs]e/i.test(entry));
  if (!file && !license) throw new ScriptError(`${name} states no licence.`);
  const text = file ? read(folder, file) : `By ${author?.name ?? author}, under the ${license} licence.`;
  return notice(`${name} ${version} (${license})`, text);
}

/** The stripper's package lists none of its crates, but its module holds the paths of the sources of those that can panic. */
function strippersCrates() {
  const module = readFileSync(path.join(root, 'node_modules/@swc/wasm-typescript-esm/wasm_bg.wasm'), 'latin1');
  const paths = module.matchAll(/registry\/src\/[^/]+\/([\w-]+)-(\d+\.\d+\.\d+)/g);
  const crates = new Set(Array.from(paths, ([, name, version]) => `${name} ${version}`));
  const opening =
    'SWC is written in Rust. Its module holds parts of the Rust standard library (MIT or Apache-2.0) and of\ncrates, each under the licence that it is published with. They include:';
  return [opening, '', ...[...crates].sort()].join('\n');
}

/** What is compiled into the two Wasm modules. */
export function wasmNotices() {
  const emscripten = path.dirname(realpathSync(which('emcc') ?? ''));
  const libraries = process.env.CMAKE_PREFIX_PATH?.split(path.delimiter)[0];
  const [fmtLicence = ''] = read(libraries ?? '', 'include/fmt/format.h')
    .slice('/*'.length)
    .split('*/');
  return [
    packageNotice('node_modules/tree-sitter'),
    packageNotice('node_modules/tree-sitter-javascript'),
    notice('Unicode data and ICU', read('node_modules/tree-sitter/vendor/tree-sitter/lib/src/unicode/LICENSE')),
    notice('{fmt}', fmtLicence),
    packageNotice('node_modules/@swc/wasm-typescript-esm'),
    notice('Rust crates in SWC', strippersCrates()),
    notice('Emscripten', read(emscripten, 'LICENSE')),
    notice('musl', read(emscripten, 'system/lib/libc/musl/COPYRIGHT')),
    notice('LLVM: libc++', read(emscripten, 'system/lib/libcxx/LICENSE.TXT')),
    notice('LLVM: libc++abi', read(emscripten, 'system/lib/libcxxabi/LICENSE.TXT')),
    notice('LLVM: compiler-rt', read(emscripten, 'system/lib/compiler-rt/LICENSE.TXT')),
  ].join('');
}

export const ownNotice = () => notice('Loopscope', read('LICENSE'));
