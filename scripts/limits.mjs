// `npm run limits [WORD...]`: builds the package and measures how it ends programs that ask for too much.
import { buildPackage } from './steps/build.mjs';
import { attempt, run } from './steps/command.mjs';
import { install } from './steps/install.mjs';

attempt(() => {
  install();
  buildPackage();
  run('node', ['scripts/limits/measure.mjs', ...process.argv.slice(2)]);
});
