// `npm run bench [SUITE] [WORD...]`: builds the site and runs one suite of benchmarks on it, by default `goals`.
import { buildSite } from './steps/build.mjs';
import { attempt, run } from './steps/command.mjs';
import { install } from './steps/install.mjs';

const SUITES = ['goals', 'builtins', 'hosts', 'page', 'command-line'];

attempt(() => {
  const words = process.argv.slice(2);
  const suite = SUITES.includes(words[0] ?? '') ? words.shift() : 'goals';
  install();
  buildSite();
  run('node', [`scripts/bench/${suite}.mjs`, ...words]);
});
