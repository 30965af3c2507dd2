// The Vite plugin that adds embed.js and embed.css to the site. embed.js is built by itself, so that it is one small
// file with no imports. What it loads later is a chunk of the site, which shares the player with the other pages.
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { build, type Plugin, type Rolldown } from 'vite';

const source = (name: string) => path.join(import.meta.dirname, '../../web/embed', name);

export const roomStyles = (): string => readFileSync(source('room.css'), 'utf8');

async function buildLoader(stageFile: string): Promise<string> {
  const [result] = (await build({
    configFile: false,
    logLevel: 'warn',
    build: {
      write: false,
      lib: { entry: source('site-entry.ts'), formats: ['es'] },
      rolldownOptions: {
        external: (id) => id === './stage.ts',
        makeAbsoluteExternalsRelative: false,
        output: { paths: () => `./${stageFile}`, minify: true },
      },
    },
  })) as [Rolldown.RolldownOutput];
  return result.output[0].code;
}

export function embed(): Plugin {
  let stage = '';
  return {
    name: 'embed',
    apply: 'build',
    buildStart() {
      stage = this.emitFile({ type: 'chunk', id: source('stage.ts'), preserveSignature: 'allow-extension' });
    },
    async generateBundle() {
      this.emitFile({ type: 'asset', fileName: 'embed.js', source: await buildLoader(this.getFileName(stage)) });
      this.emitFile({ type: 'asset', fileName: 'embed.css', source: roomStyles() });
    },
  };
}
