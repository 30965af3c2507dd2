// A step of the package's build. Each module for Node that imports a library is written again with the library inside
// it, so that the package has no dependencies and the command starts without reading hundreds of files.
import { readFileSync, writeFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import path from 'node:path';
import { build } from 'rolldown';
import { root } from './steps/command.mjs';
import { packageNotice, wasmNotices } from './steps/notices.mjs';
import { filesIn } from './steps/sources.mjs';

/** @param {string} specifier */
const isLibrary = (specifier) => !specifier.startsWith('.') && !isBuiltin(specifier);

/** @param {string} file */
function importsALibrary(file) {
  const imports = readFileSync(file, 'utf8').matchAll(/^import .* from '(.*)';$/gm);
  return Array.from(imports).some(([, specifier = '']) => isLibrary(specifier));
}

/**
 * Returns the folders of the packages that went into it.
 * @param {string} file
 */
async function bundle(file) {
  const { output } = await build({
    input: file,
    platform: 'node',
    external: (specifier, importer) => importer === file && !isLibrary(specifier),
    output: { file, format: 'es' },
  });
  return output[0].moduleIds.flatMap((id) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(id)?.[0] ?? []);
}

const folders = ['cli', 'markdown', 'site'].map((name) => `dist/package/${name}`);
const files = filesIn(folders, /\.js$/).map((file) => path.join(root, file));
const packages = new Set((await Promise.all(files.filter(importsALibrary).map(bundle))).flat().sort());
const opening =
  '# Licenses\n\nThe package holds the code below. `../site/licenses.md` lists what the page and the element add.\n';
writeFileSync(
  path.join(root, 'dist/package/licenses.md'),
  opening + wasmNotices() + [...packages].map(packageNotice).join(''),
);
