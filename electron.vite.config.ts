import react from '@vitejs/plugin-react';
import { defineConfig } from 'electron-vite';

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
    worker: { format: 'es' },
    server: { host: '127.0.0.1' },
    build: {
      target: 'es2023',
      minify: true,
      // The content policy lets the page fetch its own files, and no data: URL.
      assetsInlineLimit: 0,
      chunkSizeWarningLimit: 5000,
      reportCompressedSize: false,
      rolldownOptions: { input: 'renderer/index.html', checks: { pluginTimings: false, moduleLevelDirective: false } },
    },
  },
});
