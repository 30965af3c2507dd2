// Starts the machine's Firefox, with no host within its reach but this one. Playwright needs a build of its own, so
// this speaks Marionette: https://firefox-source-docs.mozilla.org/testing/marionette/Protocol.html
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { connect } from 'node:net';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { createInterface } from 'node:readline';
import { ScriptError, which } from './command.mjs';

const PREFERENCES = 'user_pref("marionette.port", 0);\nuser_pref("network.dns.disabled", true);\n';

/**
 * Each message is its length in bytes, a colon and JSON.
 * @param {import('node:net').Socket} socket
 */
async function* messagesFrom(socket) {
  let bytes = Buffer.alloc(0);
  for await (const chunk of socket) {
    bytes = Buffer.concat([bytes, chunk]);
    for (let colon; (colon = bytes.indexOf(':')) > 0;) {
      const end = colon + 1 + Number(bytes.toString('utf8', 0, colon));
      if (bytes.length < end) break;
      yield JSON.parse(bytes.toString('utf8', colon + 1, end));
      bytes = bytes.subarray(end);
    }
  }
}

/** @param {import('node:stream').Readable} log */
async function portIn(log) {
  for await (const line of createInterface(log)) {
    const port = /Marionette.*Listening on port (\d+)/.exec(line)?.[1];
    if (port) return Number(port);
  }
  throw new ScriptError('Firefox ended before it could be driven.');
}

export async function launchFirefox() {
  const program = process.env.FIREFOX ?? ['firefox', 'firefox-esr'].map(which).find(Boolean);
  if (!program) throw new ScriptError('Install Firefox, or set FIREFOX to the path of its program.');
  const profile = await mkdtemp(path.join(tmpdir(), 'loopscope-firefox-'));
  await writeFile(path.join(profile, 'user.js'), PREFERENCES);
  const flags = ['--headless', '--marionette', '--no-remote', '--profile', profile];
  const firefox = spawn(program, flags, { stdio: ['ignore', 'pipe', 'ignore'] });
  const ended = once(firefox, 'exit');
  const socket = connect(await portIn(firefox.stdout), '127.0.0.1');
  firefox.stdout.resume();
  const messages = messagesFrom(socket);
  await messages.next();

  /** Sends a WebDriver command, such as "Navigate". One at a time. */
  const send = async (/** @type {string} */ command, parameters = {}) => {
    const text = JSON.stringify([0, 1, `WebDriver:${command}`, parameters]);
    socket.write(`${Buffer.byteLength(text)}:${text}`);
    const [, , error, result] = (await messages.next()).value;
    if (error) throw new Error(error.message);
    return result?.value;
  };
  await send('NewSession');
  return {
    send,
    async close() {
      socket.destroy();
      firefox.kill();
      await ended;
      await rm(profile, { recursive: true, force: true, maxRetries: 10 });
    },
  };
}
