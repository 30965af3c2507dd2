// `npm start [-- --port 8080]`: builds the playground and serves it.
import { buildSite } from './steps/build.mjs';
import { attempt, run } from './steps/command.mjs';
import { install } from './steps/install.mjs';

attempt(() => {
  install();
  buildSite();
  run('vite', ['preview', ...process.argv.slice(2)]);
});
