// `npm run bench`: builds the package and runs the benchmarks on it.
import { buildPackage } from './steps/build.mjs';
import { attempt, run } from './steps/command.mjs';
import { install } from './steps/install.mjs';

attempt(() => {
  install();
  buildPackage();
  run('node', ['scripts/bench/run.mjs', ...process.argv.slice(2)]);
});
