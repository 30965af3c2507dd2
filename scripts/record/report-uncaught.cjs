// Loaded before a program that is being recorded. It writes a fatal error's first line to standard error, after a NUL.
const { writeSync } = require('node:fs');
const { inspect } = require('node:util');
const { isMainThread } = require('node:worker_threads');

process.on('uncaughtExceptionMonitor', (error) => {
  if (!isMainThread || process.listenerCount('uncaughtException') > 0) return;
  const lines = (typeof error === 'string' ? error : inspect(error)).split('\n');
  // The stack of an error in linking or parsing starts with its place.
  writeSync(2, `\n\0${error instanceof SyntaxError ? `SyntaxError: ${error.message}` : lines[0]}\n`);
});

delete require.cache[__filename];
