// Builds the static site. It imports the built `loopscope` package by name, as any other application would.
import { defineConfig } from 'vite';
import { learn } from './scripts/learn/vite-plugin.mjs';
import { embed } from './scripts/steps/embed-plugin.ts';

const POLICY = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; base-uri 'none'; form-action 'none'";

export default defineConfig({
  base: './',
  appType: 'mpa',
  build: {
    outDir: 'dist/site',
    rolldownOptions: { input: ['index.html', 'embed.html'] },
    // The policy allows no data: URL.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    reportCompressedSize: false,
    license: { fileName: 'licenses.md' },
  },
  worker: { format: 'es' },
  plugins: [
    embed(),
    learn(),
    {
      // Otherwise the fetch would wait for the scripts. They are more urgent, as they put the code on screen.
      name: 'preload-engine',
      apply: 'build',
      transformIndexHtml(_, { path, bundle = {} }) {
        const href = Object.keys(bundle).find((file) => /\/engine-.*\.wasm$/.test(file));
        const attrs = { rel: 'preload', href, as: 'fetch', crossorigin: true, fetchpriority: 'low' };
        return path === '/index.html' ? [{ tag: 'link', attrs, injectTo: 'head' }] : [];
      },
    },
    {
      name: 'content-security-policy',
      apply: 'build',
      transformIndexHtml: () => [{ tag: 'meta', attrs: { 'http-equiv': 'Content-Security-Policy', content: POLICY } }],
    },
  ],
});
