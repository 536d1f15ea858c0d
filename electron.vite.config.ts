import { resolve } from 'node:path';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'electron-vite';

/** Remarks on libraries and on a busy machine, which `npm start` has no reason to show. */
const checks = { bundlerTimings: false, moduleLevelDirective: false };

export default defineConfig({
  main: {
    build: { target: 'node22', rolldownOptions: { input: 'electron/main.ts' } },
  },
  preload: {
    // A sandboxed preload cannot be an ES module.
    build: { target: 'node22', rolldownOptions: { input: 'electron/preload.ts', output: { format: 'cjs' } } },
  },
  renderer: {
    root: 'renderer',
    base: './',
    cacheDir: '../.cache/renderer',
    plugins: [react()],
    worker: { format: 'es', rolldownOptions: { checks } },
    server: { host: '127.0.0.1' },
    build: {
      target: 'es2023',
      minify: true,
      // The content policy lets the page fetch its own files, and no data: URL.
      assetsInlineLimit: 0,
      chunkSizeWarningLimit: 5000,
      reportCompressedSize: false,
      rolldownOptions: { input: resolve('renderer/index.html'), checks },
    },
  },
});
