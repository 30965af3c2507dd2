// Reads a file of this package, from the disk in Node and from its server in a browser.

// Kept in a variable, so that bundlers for the browser do not follow the import.
const FILE_SYSTEM = 'node:fs/promises';

export async function readOwnFile(url: URL): Promise<Uint8Array<ArrayBuffer>> {
  if (url.protocol === 'file:') {
    const fs = (await import(
      /* @vite-ignore */ /* webpackIgnore: true */ FILE_SYSTEM
    )) as typeof import('node:fs/promises');
    return fs.readFile(url);
  }
  const response = await fetch(url);
  if (!response.ok) throw new Error(`Could not load ${url.href}: the server answered ${response.status}.`);
  return new Uint8Array(await response.arrayBuffer());
}
