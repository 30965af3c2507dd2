// `npm run format`: lays out every file as `npm test` expects it.
import { attempt, run } from './steps/command.mjs';
import { install } from './steps/install.mjs';
import { cppFiles } from './steps/sources.mjs';

attempt(() => {
  install();
  run('clang-format', ['-i', ...cppFiles()]);
  run('prettier', ['--write', '--log-level=warn', '.']);
});
