// Starts the machine's Chromium, with no host within its reach but this one.
import { chromium } from 'playwright-core';
import { ScriptError, which } from './command.mjs';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome'];
const FLAGS = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
  '--no-first-run',
  '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost',
];

export function launchChromium() {
  const executablePath = process.env.CHROMIUM ?? NAMES.map(which).find(Boolean);
  if (!executablePath) throw new ScriptError('Install Chromium, or set CHROMIUM to the path of its program.');
  return chromium.launch({ executablePath, args: FLAGS });
}
