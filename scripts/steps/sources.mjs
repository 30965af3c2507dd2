// Lists the project's own files.
import { existsSync, readdirSync } from 'node:fs';
import path from 'node:path';
import { root } from './command.mjs';

/**
 * Paths from the root of the project.
 * @param {string[]} folders
 * @param {RegExp} pattern
 */
export function filesIn(folders, pattern) {
  return folders
    .filter((folder) => existsSync(path.join(root, folder)))
    .flatMap((folder) =>
      readdirSync(path.join(root, folder), { recursive: true, encoding: 'utf8' }).map((file) => `${folder}/${file}`),
    )
    .filter((file) => pattern.test(file))
    .sort();
}

export const cppFiles = () => filesIn(['bindings', 'engine', 'grammar', 'tests'], /\.(c|cpp|h)$/);
