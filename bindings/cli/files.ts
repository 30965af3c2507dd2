// Reads and replaces the user's files. What goes wrong is worded for the user.
import * as fs from 'node:fs';
import { blamingUsage } from './usage.ts';

export const decode = (bytes: Uint8Array): string => new TextDecoder().decode(bytes);

/** "no such file or directory", of "ENOENT: no such file or directory, open 'a.js'". */
export const reasonIn = (message: string): string => message.replace(/^\w+: ([^,]*).*/, '$1');

export function readBytes(file: string): Buffer {
  return blamingUsage(
    () => fs.readFileSync(file),
    (message) => `Cannot read ${file}: ${reasonIn(message)}.`,
  );
}

export const readText = (file: string): string => decode(readBytes(file));

function replace(file: string, old: Buffer, bytes: Buffer): void {
  const target = fs.realpathSync(file);
  fs.accessSync(target, fs.constants.W_OK);
  if (!fs.readFileSync(target).equals(old)) throw new Error('it changed while it was being checked');
  const { mode, uid, gid } = fs.statSync(target);
  const draft = `${target}.${process.pid}.tmp`;
  const descriptor = fs.openSync(draft, 'wx', mode);
  try {
    fs.writeFileSync(descriptor, bytes);
    if (process.getuid?.() === 0) fs.fchownSync(descriptor, uid, gid);
    fs.fchmodSync(descriptor, mode);
    fs.fsyncSync(descriptor);
    fs.closeSync(descriptor);
    fs.renameSync(draft, target);
  } finally {
    fs.rmSync(draft, { force: true });
  }
}

/** The file holds all of its old bytes or all of the new, whatever happens. A symbolic link stays one. */
export function replaceFile(file: string, old: Buffer, bytes: Buffer): void {
  blamingUsage(
    () => replace(file, old, bytes),
    (message) => `Cannot update ${file}: ${reasonIn(message)}.`,
  );
}
