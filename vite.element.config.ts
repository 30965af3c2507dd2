// Builds `loopscope/element`. The engine stays outside it, for an application's bundler to find the worker and the Wasm.
import { defineConfig } from 'vite';
import { roomStyles } from './scripts/steps/embed-plugin.ts';

export default defineConfig({
  build: {
    outDir: 'dist/package/element',
    lib: { entry: 'web/embed/package-entry.ts', formats: ['es'], fileName: 'index' },
    reportCompressedSize: false,
    license: { fileName: 'licenses.md' },
    rolldownOptions: {
      external: /^loopscope(\/|$)/,
      output: { paths: (id) => `../${id.slice('loopscope/'.length) || 'index'}.js` },
    },
  },
  plugins: [
    {
      name: 'element-styles',
      generateBundle() {
        this.emitFile({ type: 'asset', fileName: 'element.css', source: roomStyles() });
      },
    },
  ],
});
