// Takes the examples out of the manual, so that tests run what it says.
import { readFileSync } from 'node:fs';
import path from 'node:path';
import markdownIt from 'markdown-it';
import { root } from '../../scripts/steps/command.mjs';

export const readPage = (name) => readFileSync(path.join(root, 'docs', name), 'utf8');

export const fencesOfPage = (name) =>
  markdownIt()
    .parse(readPage(name), {})
    .filter(({ type }) => type === 'fence');

/** The fences that have a title, by that title. */
export function filesOfPage(name) {
  const titled = fencesOfPage(name).map(({ info, content }) => [/title="(.*)"/.exec(info)?.[1], content]);
  return Object.fromEntries(titled.filter(([title]) => title));
}
