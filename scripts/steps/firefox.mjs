// Starts the machine's Firefox, with no host within its reach but this one. It is driven over WebDriver BiDi.
import { firefox } from 'playwright-core';
import { ScriptError, which } from './command.mjs';

export function launchFirefox() {
  const executablePath = process.env.FIREFOX ?? ['firefox', 'firefox-esr'].map(which).find(Boolean);
  if (!executablePath) throw new ScriptError('Install Firefox, or set FIREFOX to the path of its program.');
  return firefox.launch({ channel: 'moz-firefox', executablePath, firefoxUserPrefs: { 'network.dns.disabled': true } });
}
