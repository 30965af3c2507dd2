// Loaded before a program that is being recorded. It writes a fatal error's first line to standard error, after a NUL.
const { writeSync } = require('node:fs');
const { inspect } = require('node:util');

process.on('uncaughtExceptionMonitor', (error) => {
  if (process.listenerCount('uncaughtException') > 0) return;
  writeSync(2, `\n\0${(typeof error === 'string' ? error : inspect(error)).split('\n')[0]}\n`);
});
