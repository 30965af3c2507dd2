// The tutorial's Markdown files. The number that starts a file's name is its place, and the rest names its page.
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { readExamples } from 'loopscope/markdown';
import { root } from '../steps/command.mjs';

/**
 * @typedef {object} Document
 * @property {'lessons' | 'puzzles'} folder
 * @property {string} file From the root of the project.
 * @property {string} name
 * @property {string} text
 * @property {import('loopscope/markdown').Example[]} examples
 */

/** @param {string} file */
export const pageName = (file) => path.basename(file, '.md').replace(/^\d+-/, '');

/** @returns {Document[]} The lessons, and then the puzzles. */
export function readDocuments() {
  return /** @type {const} */ (['lessons', 'puzzles']).flatMap((folder) =>
    readdirSync(path.join(root, 'learn', folder))
      .filter((name) => name.endsWith('.md'))
      .sort((a, b) => a.localeCompare(b, 'en', { numeric: true }))
      .map((name) => {
        const file = `learn/${folder}/${name}`;
        const text = readFileSync(path.join(root, file), 'utf8');
        return { folder, file, name: pageName(name), text, examples: readExamples(text, file) };
      }),
  );
}

/**
 * @param {string[]} lines
 * @returns {string[][]}
 */
const permutations = (lines) =>
  lines.length < 2
    ? [lines]
    : lines.flatMap((line, index) => permutations(lines.toSpliced(index, 1)).map((rest) => [line, ...rest]));

/**
 * The programs of an example whose output the page states, each with the orders that it may print.
 * @param {import('loopscope/markdown').Example} example
 */
export function claimsOf({ source, attributes, outputs, goal, solution, stated }) {
  const sources =
    'shuffle' in attributes ? permutations(source.split('\n')).map((lines) => lines.join('\n')) : [source];
  const orders = outputs.map(({ text }) => text);
  return [
    ...(orders.length > 0 ? sources.map((source) => ({ source, orders, isEndless: stated.endless })) : []),
    ...(goal && solution ? [{ source: solution.text, orders: [goal.text], isEndless: false }] : []),
  ];
}

/**
 * @param {import('loopscope/markdown').Example} example
 * @returns {import('loopscope/link').Question | undefined}
 */
export function questionOf({ source, options, attributes, goal }) {
  const snippet = { source, ...options };
  if (goal)
    return { kind: 'exercise', snippet, goal: goal.text.split('\n'), ...('free' in attributes && { free: true }) };
  return 'quiz' in attributes ? { kind: 'quiz', snippet } : undefined;
}
