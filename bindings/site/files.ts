// The built site as the package holds it, and copies of it on other people's sites.
import {
  copyFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

export const SITE_FOLDER = fileURLToPath(new URL('../../site', import.meta.url));

/** Lists what a copy holds, so that the next one can tell those files from the user's. */
const RECORD = 'loopscope-files.txt';

/** Paths from the folder, with forward slashes. */
function filesIn(folder: string): string[] {
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((name) => statSync(path.join(folder, name), { throwIfNoEntry: false })?.isFile())
    .map((name) => name.replaceAll(path.sep, '/'))
    .sort();
}

export const siteFiles = (): string[] => filesIn(SITE_FOLDER);

export function copySite(folder: string): void {
  const names = siteFiles();
  const record = path.join(folder, RECORD);
  const recorded = new Set(existsSync(record) ? readFileSync(record, 'utf8').split(/\r?\n/) : []);
  const taken = names.find((name) => !recorded.has(name) && existsSync(path.join(folder, name)));
  if (taken) throw new Error(`it has its own ${taken}. Name a new folder, such as ${path.join(folder, 'loopscope')}`);
  mkdirSync(folder, { recursive: true });
  // Only names that are found in the folder, so that no record can lead outside it.
  for (const name of filesIn(folder)) if (recorded.has(name)) rmSync(path.join(folder, name));
  writeFileSync(record, `${names.join('\n')}\n`);
  for (const name of names) {
    mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    copyFileSync(path.join(SITE_FOLDER, name), path.join(folder, name));
  }
}
