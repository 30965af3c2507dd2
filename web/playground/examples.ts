// The menu of examples, by group. Their code is in examples/.
import { EMPTY_SNIPPET, type Snippet } from '../player/snippet.ts';

const SOURCES = import.meta.glob<string>('./examples/*.js', { eager: true, query: '?raw', import: 'default' });

function example(title: string, file: string, rest: Partial<Snippet> = {}): { title: string; snippet: Snippet } {
  const source = SOURCES[`./examples/${file}.js`];
  if (source === undefined) throw new Error(`There is no example ${file}.`);
  return { title, snippet: { ...EMPTY_SNIPPET, source, ...rest } };
}

const first = example('A timer and a promise', 'timer-and-promise');

export const FIRST_EXAMPLE = first.snippet;

export const EXAMPLES = {
  'Promises and timers': [
    first,
    example('async and await', 'async-await'),
    example('Returning a promise', 'returned-promise'),
    example('var and let in a loop', 'loop-variable'),
    example('A late timer', 'late-timer'),
    example('Starving the loop', 'starvation'),
    example('Top-level await', 'modules', {
      files: { 'config.js': "console.log('config starts');\nexport const config = await Promise.resolve('ready');\n" },
    }),
  ],
  'In the browser': [
    example('A real click and click()', 'real-click', {
      html: '<button>Click me</button>\n',
      inputs: [{ type: 'click', target: 'button', time: 400 }],
    }),
    example('Waiting for a frame', 'next-frame', {
      html: '<button>Count</button>\n<output>clicks: 0</output>\n',
      inputs: [{ type: 'click', target: 'button', time: 400 }],
    }),
    example('Two fetches', 'fetch', {
      files: {
        '/api/user': { body: '{ "name": "guest" }', status: 200, delay: 300 },
        '/api/team': { body: '{ "name": "blue" }', status: 200, delay: 100 },
      },
    }),
  ],
  'In Node': [
    example('nextTick and promises', 'next-tick', { host: 'node' }),
    example('The phases of the loop', 'phases', { host: 'node', files: { 'note.txt': 'read in the poll phase' } }),
  ],
};
