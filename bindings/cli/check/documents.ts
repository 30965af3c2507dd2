// Finds the files that the command line names.
import { realpathSync, statSync } from 'node:fs';
import path from 'node:path';
import { globSync } from 'tinyglobby';
import { UsageError } from '../usage.ts';

const IN_A_FOLDER = '**/*.{md,markdown,mdx}';

function kindOf(name: string): 'file' | 'folder' | undefined {
  try {
    return statSync(name).isDirectory() ? 'folder' : 'file';
  } catch {
    return undefined;
  }
}

/** A name that exists is never a pattern, though it may look like one, as `[id].md` does. */
function expand(name: string): string[] {
  const kind = name === '-' ? 'file' : kindOf(name);
  if (kind === 'file') return [name];
  const options = { ignore: name.includes('node_modules') ? [] : ['**/node_modules/**'], expandDirectories: false };
  const pattern = name.replaceAll(path.sep, '/');
  const found = kind
    ? globSync(IN_A_FOLDER, { ...options, cwd: name }).map((file) => path.join(name, file))
    : globSync(pattern, { ...options, absolute: path.isAbsolute(name) });
  if (found.length === 0) throw new UsageError(kind ? `${name} holds no Markdown file.` : `No file matches ${name}.`);
  return found.sort();
}

const identityOf = (file: string) => (file !== '-' && statSync(file).isFile() ? realpathSync(file) : file);

/** Each file once. `-` stands for standard input, and a glob after `!` leaves files out. */
export function findDocuments(names: string[]): string[] {
  const isExclusion = (name: string) => name.startsWith('!') && !kindOf(name);
  const excluded = globSync(names.filter(isExclusion).map((name) => name.slice(1)));
  const seen = new Set(excluded.map(identityOf));
  const files = names.filter((name) => !isExclusion(name)).flatMap(expand);
  const chosen = files.filter((file) => !seen.has(identityOf(file)) && seen.add(identityOf(file)));
  if (chosen.length === 0) throw new UsageError('No file is left to check.');
  return chosen;
}
