// Compiles a Wasm file of this package: from the disk in Node, and in a browser while it arrives.

// Kept in a variable, so that bundlers for the browser do not follow the import.
const FILE_SYSTEM = 'node:fs/promises';

export async function compileFile(url: URL): Promise<WebAssembly.Module> {
  if (url.protocol === 'file:') {
    const fs = (await import(
      /* @vite-ignore */ /* webpackIgnore: true */ FILE_SYSTEM
    )) as typeof import('node:fs/promises');
    return new WebAssembly.Module(await fs.readFile(url));
  }
  const response = await fetch(url);
  if (!response.ok) throw new Error(`Could not load ${url.href}: the server answered ${response.status}.`);
  // Streaming needs this type, which not every static host sends.
  return WebAssembly.compileStreaming(new Response(response.body, { headers: { 'Content-Type': 'application/wasm' } }));
}

export const compileEngine = (): Promise<WebAssembly.Module> => compileFile(new URL('./engine.wasm', import.meta.url));
