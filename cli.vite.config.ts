import { defineConfig } from 'vite';

/** The `septet` command: every library is bundled, and each `import()` is a chunk that loads when it is needed. */
export default defineConfig({
  publicDir: false,
  ssr: { noExternal: true },
  build: {
    ssr: 'cli/main.ts',
    ssrEmitAssets: true,
    target: 'node20',
    outDir: 'out/cli',
    reportCompressedSize: false,
    rolldownOptions: {
      checks: { bundlerTimings: false },
      output: { entryFileNames: 'septet.js', chunkFileNames: '[name]-[hash].js' },
    },
  },
});
